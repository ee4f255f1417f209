// What differs between the supported versions of LLVM.

#ifndef D3D12_TIDY_COMPAT_H
#define D3D12_TIDY_COMPAT_H

#include "clang-tidy/ClangTidyDiagnosticConsumer.h"
#include "clang-tidy/ClangTidyModule.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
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

/// The class in `Class::name`, if \p Ref is written so.
inline const CXXRecordDecl *qualifyingClass(const DeclRefExpr &Ref) {
#if LLVM_VERSION_MAJOR < 22
  return Ref.hasQualifier() ? Ref.getQualifier()->getAsRecordDecl() : nullptr;
#else
  return Ref.getQualifier().getAsRecordDecl();
#endif
}

/// A compiler that has its diagnostics engine and its source manager.
inline std::unique_ptr<CompilerInstance>
createCompiler(std::shared_ptr<CompilerInvocation> Invocation,
               FileManager &Files, DiagnosticConsumer &Diagnostics) {
#if LLVM_VERSION_MAJOR >= 22
  auto Compiler = std::make_unique<CompilerInstance>(std::move(Invocation));
  Compiler->setVirtualFileSystem(Files.getVirtualFileSystemPtr());
  Compiler->setFileManager(&Files);
  Compiler->createDiagnostics(&Diagnostics, /*ShouldOwnClient=*/false);
  Compiler->createSourceManager();
#else
  auto Compiler = std::make_unique<CompilerInstance>();
  Compiler->setInvocation(std::move(Invocation));
  Compiler->setFileManager(&Files);
  Compiler->createDiagnostics(&Diagnostics, /*ShouldOwnClient=*/false);
  Compiler->createSourceManager(Files);
#endif
  return Compiler;
}

inline void setDiagnosticsEngine(ClangTidyContext &Context,
                                 DiagnosticsEngine &Engine) {
#if LLVM_VERSION_MAJOR >= 22
  Context.setDiagnosticsEngine(nullptr, &Engine);
#else
  Context.setDiagnosticsEngine(&Engine);
#endif
}

/// The flags that the configuration takes out of a compile command.
inline std::vector<std::string>
removedArguments([[maybe_unused]] const ClangTidyOptions &Options) {
#if LLVM_VERSION_MAJOR >= 22
  return Options.RemovedArgs.value_or(std::vector<std::string>());
#else
  return {};
#endif
}

using DirectivesFunction = std::function<std::optional<
    ArrayRef<dependency_directives_scan::Directive>>(FileEntryRef)>;

/// While it lives, the preprocessor asks the function for the directives of
/// each file, and reads those in place of its text.
#if LLVM_VERSION_MAJOR >= 22
class DirectivesProvider : DependencyDirectivesGetter {
public:
  DirectivesProvider(CompilerInstance &Compiler, DirectivesFunction Function)
      : Function(std::move(Function)) {
    Compiler.getPreprocessor().setDependencyDirectivesGetter(*this);
  }

private:
  std::unique_ptr<DependencyDirectivesGetter> cloneFor(FileManager &) override {
    return nullptr; // Modules that are built on the way are read in full.
  }
  DirectivesFunction::result_type operator()(FileEntryRef File) override {
    return Function(File);
  }

  DirectivesFunction Function;
};
#else
struct DirectivesProvider {
  DirectivesProvider(CompilerInstance &Compiler, DirectivesFunction Function) {
    Compiler.getPreprocessorOpts().DependencyDirectivesForFile =
        std::move(Function);
  }
};
#endif

} // namespace clang::tidy::d3d12

#endif
