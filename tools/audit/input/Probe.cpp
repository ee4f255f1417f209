// What a compile command can find.

#include "tools/audit/input/Probe.h"
#include "checks/Compat.h"
#include "tools/audit/input/FileNames.h"
#include "tools/audit/parse/Frontend.h"
#include "tools/audit/parse/Workers.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Lex/HeaderSearch.h"

namespace clang::tidy::d3d12::audit {

namespace {

class FoldersAction : public PreprocessorFrontendAction {
public:
  void ExecuteAction() override {
    const HeaderSearch &Search =
        getCompilerInstance().getPreprocessor().getHeaderSearchInfo();
    for (auto Folder = Search.angled_dir_begin();
         Folder != Search.search_dir_end(); ++Folder)
      Folders.push_back(Folder->getName().str());
  }

  std::vector<std::string> Folders;
};

/// Keeps the errors that are about no place in the code.
class DriverErrors : public DiagnosticConsumer {
public:
  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    if (Level < DiagnosticsEngine::Error || Info.getLocation().isValid())
      return;
    SmallString<128> Message;
    Info.FormatDiagnostic(Message);
    Text += Message.str().split("; did you mean").first;
  }

  bool quote(StringRef Word) const {
    return StringRef(Text).contains(("'" + Word + "'").str());
  }

private:
  std::string Text;
};

struct WindowsIncludes {
  bool AnyMissing = false;
  /// Code that finds stand-ins for COM on another system is meant for that.
  bool UsesPort = false;
};

class IncludeRecorder : public PPCallbacks {
public:
  IncludeRecorder(WindowsIncludes &Seen, bool ForWindows)
      : Seen(Seen), ForWindows(ForWindows) {}

  void InclusionDirective(SourceLocation, const Token &, StringRef Name, bool,
                          CharSourceRange, OptionalFileEntryRef File, StringRef,
                          StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    if (File)
      Seen.UsesPort |= !ForWindows && Name == "rpc.h";
    else
      Seen.AnyMissing |= isWindowsHeader(withForwardSlashes(Name));
  }

private:
  WindowsIncludes &Seen;
  bool ForWindows;
};

class IncludesAction : public PreprocessOnlyAction {
public:
  IncludesAction(const Source &S, Snapshot &Files) : S(S), Files(Files) {}

  void ExecuteAction() override {
    CompilerInstance &Compiler = getCompilerInstance();
    Preprocessor &PP = Compiler.getPreprocessor();
    PP.SetSuppressIncludeNotFoundError(true);
    PP.addPPCallbacks(std::make_unique<IncludeRecorder>(
        Seen, Compiler.getTarget().getTriple().isOSWindows()));
    DirectivesProvider Provider(Compiler, [&](FileEntryRef File) {
      return Files.find(absolutePath(File.getName(), S.Directory))
          ->directives();
    });
    PreprocessOnlyAction::ExecuteAction();
  }

  WindowsIncludes Seen;

private:
  const Source &S;
  Snapshot &Files;
};

} // namespace

std::vector<std::string> searchFolders(const Source &S, Snapshot &Files) {
  FoldersAction Action;
  DiagnosticConsumer Ignore;
  runFrontend(S, Files, Action, Ignore);
  for (std::string &Folder : Action.Folders)
    Folder = absolutePath(Folder, S.Directory);
  return std::move(Action.Folders);
}

Arguments rejectedFlags(const Source &S, Snapshot &Files) {
  DriverErrors Errors;
  runIsolated([&] {
    FoldersAction Action;
    runFrontend(S, Files, Action, Errors);
  });
  Arguments Rejected;
  for (StringRef Word : llvm::drop_begin(S.Command)) {
    // The driver names a flag with its value or without, and a processor alone.
    StringRef Name = Word.take_front(Word.find_first_of("=,") + 1);
    if (Word.starts_with("-") &&
        (Errors.quote(Word) || (!Name.empty() && Errors.quote(Name)) ||
         (Word.starts_with("-m") && Errors.quote(Word.substr(Name.size())))))
      Rejected.push_back(Word.str());
  }
  return Rejected;
}

bool lacksWindowsHeaders(const Source &S, Snapshot &Files) {
  bool Lacks = false;
  runIsolated([&] {
    IncludesAction Action(S, Files);
    DiagnosticConsumer Ignore;
    runFrontend(S, Files, Action, Ignore);
    Lacks = Action.Seen.AnyMissing && !Action.Seen.UsesPort;
  });
  return Lacks;
}

} // namespace clang::tidy::d3d12::audit
