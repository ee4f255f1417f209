// What differs between the supported versions of LLVM.

#ifndef D3D12_TIDY_COMPAT_H
#define D3D12_TIDY_COMPAT_H

#include "llvm/Config/llvm-config.h"

#include "clang-tidy/ClangTidyModule.h"
#if LLVM_VERSION_MAJOR < 22
#include "clang-tidy/ClangTidyModuleRegistry.h"
#endif

#endif
