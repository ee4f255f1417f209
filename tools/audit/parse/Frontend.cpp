// Running Clang on one source.

#include "tools/audit/parse/Frontend.h"
#include "checks/Compat.h"
#include "tools/audit/parse/AbsentCopies.h"
#include "tools/audit/parse/Dialect.h"
#include "tools/common/ResourceDir.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Tooling/Tooling.h"

namespace clang::tidy::d3d12::audit {

namespace {

/// Clang counts the lines of a header whenever one of its macros is undefined,
/// which Windows' headers do to each other in every parse.
class SharedLines : public PPCallbacks {
public:
  SharedLines(const SourceManager &SM, Snapshot &Files)
      : SM(SM), Files(Files) {}

  void LexedFileChanged(FileID ID, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind, FileID,
                        SourceLocation) override {
    constexpr off_t Large = 32 << 10;
    const OptionalFileEntryRef File = SM.getFileEntryRefForID(ID);
    if (Reason != LexedFileChangeReason::EnterFile || !File ||
        File->getSize() < Large)
      return;
    if (Snapshot::Entry *Read = Files.find(File->getName());
        Read && Read->text().data() == SM.getBufferData(ID).data())
      SM.getSLocEntry(ID).getFile().getContentCache().SourceLineCache =
          Read->lines();
  }

private:
  const SourceManager &SM;
  Snapshot &Files;
};

class Runner : public tooling::ToolAction {
public:
  Runner(const Source &S, Snapshot &Contents, FrontendAction &Action,
         llvm::function_ref<void(CompilerInvocation &)> Adjust)
      : S(S), Contents(Contents), Action(Action), Adjust(Adjust) {}

  bool runInvocation(std::shared_ptr<CompilerInvocation> Invocation,
                     FileManager *Files,
                     std::shared_ptr<PCHContainerOperations>,
                     DiagnosticConsumer *Diagnostics) override {
    Invocation->getDependencyOutputOpts() = {};
    Invocation->getFrontendOpts().Plugins.clear();
    Invocation->getFrontendOpts().AddPluginActions.clear();
    DiagnosticOptions &Reporting = Invocation->getDiagnosticOpts();
    Reporting.DiagnosticLogFile.clear();
    Reporting.DiagnosticSerializationFile.clear();
    Reporting.ShowColors = false;
    Reporting.ShowCarets = false; // Or Clang prints its count of errors.
    PreprocessorOptions &Preprocessing = Invocation->getPreprocessorOpts();
    Preprocessing.ImplicitPCHInclude.clear();
    Preprocessing.PCHThroughHeader.clear();
    if (S.WithoutForcedIncludes)
      Preprocessing.Includes.clear();
    // A guess at a misspelt name is slow, and would be analysed as meant.
    Invocation->getLangOpts().SpellChecking = false;
    if (Adjust)
      Adjust(*Invocation);
    std::unique_ptr<CompilerInstance> Compiler =
        createCompiler(std::move(Invocation), *Files, *Diagnostics);
    adaptToDialect(*Compiler);
    onPreprocessor(*Compiler, [&](Preprocessor &PP) {
      PP.addPPCallbacks(
          std::make_unique<SharedLines>(PP.getSourceManager(), Contents));
    });
    return Compiler->ExecuteAction(Action);
  }

private:
  const Source &S;
  Snapshot &Contents;
  FrontendAction &Action;
  llvm::function_ref<void(CompilerInvocation &)> Adjust;
};

} // namespace

bool runFrontend(const Source &S, Snapshot &Files, FrontendAction &Action,
                 DiagnosticConsumer &Diagnostics,
                 llvm::function_ref<void(CompilerInvocation &)> Adjust,
                 const Overlay *Edited) {
  static const std::string Resources = "-resource-dir=" + resourceDir();
  Arguments Command = S.Command;
  Command.insert(Command.end(),
                 {Resources, "-fsyntax-only", "-w", "--", S.File});
  auto Manager = llvm::makeIntrusiveRefCnt<FileManager>(
      FileSystemOptions(), withAbsentCopies(Files.view(S.Directory, Edited)));
  Runner Run(S, Files, Action, Adjust);
  tooling::ToolInvocation Invocation(
      std::move(Command), &Run, Manager.get(),
      std::make_shared<PCHContainerOperations>());
  Invocation.setDiagnosticConsumer(&Diagnostics);
  return Invocation.run();
}

} // namespace clang::tidy::d3d12::audit
