// clangd precompiles a file's headers without the bodies of their functions.
// The checks need those, to know what a SafeRelease or a ThrowIfFailed does.

#include "clang/AST/ASTConsumer.h"
#include "clang/AST/Decl.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "clang/Lex/PreprocessorOptions.h"

namespace clang::tidy::d3d12 {

namespace {

/// Clang skips a body only if all consumers agree to.
class BodyKeeper : public ASTConsumer {
public:
  explicit BodyKeeper(DiagnosticsEngine &Diagnostics) : Errors(Diagnostics) {}

  bool shouldSkipFunctionBody(Decl *D) override {
    if (!D->getParentFunctionOrMethod()) {
      finishFunction();
      Latest = D->getAsFunction();
    }
    return false;
  }

  bool HandleTopLevelDecl(DeclGroupRef) override {
    finishFunction();
    return true;
  }

private:
  /// What Clang has dropped from a body cannot be told once it is precompiled.
  void finishFunction() {
    if (Latest && Errors.hasErrorOccurred()) {
      Latest->setBody(nullptr);
      Latest->setHasSkippedBody();
    }
    Latest = nullptr;
    Errors.reset();
  }

  DiagnosticErrorTrap Errors;
  FunctionDecl *Latest = nullptr;
};

class KeepBodies : public PluginASTAction {
  ActionType getActionType() override { return AddBeforeMainAction; }

  bool ParseArgs(const CompilerInstance &Compiler,
                 const std::vector<std::string> &) override {
    return Compiler.getPreprocessorOpts().GeneratePreamble;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    return std::make_unique<BodyKeeper>(Compiler.getDiagnostics());
  }
};

} // namespace

// A static object is the only way for a plugin to register.
// NOLINTBEGIN(bugprone-throwing-static-initialization)
static const FrontendPluginRegistry::Add<KeepBodies>
    Registration("d3d12-header-bodies", "Parses the bodies in headers.");
// NOLINTEND(bugprone-throwing-static-initialization)

} // namespace clang::tidy::d3d12
