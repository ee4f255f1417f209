// What differs between the supported versions of LLVM.

#ifndef D3D12_TIDY_COMPAT_H
#define D3D12_TIDY_COMPAT_H

#include "clang-tidy/ClangTidyModule.h"
#include "clang/Basic/Diagnostic.h"
#include "llvm/Config/llvm-config.h"
#if LLVM_VERSION_MAJOR < 22
#include "clang-tidy/ClangTidyModuleRegistry.h"
#endif

namespace clang::tidy::d3d12 {

/// The options of \p Engine, as the constructor of another engine takes them.
inline decltype(auto) diagnosticOptions(DiagnosticsEngine &Engine) {
#if LLVM_VERSION_MAJOR < 21
  return &Engine.getDiagnosticOptions();
#else
  return Engine.getDiagnosticOptions();
#endif
}

} // namespace clang::tidy::d3d12

#endif
