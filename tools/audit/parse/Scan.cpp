// What a source reads, without parsing it.

#include "tools/audit/parse/Scan.h"
#include "checks/Compat.h"
#include "tools/audit/input/Authorship.h"
#include "tools/audit/parse/Errors.h"
#include "tools/audit/parse/Frontend.h"
#include "tools/audit/parse/Replay.h"
#include "tools/audit/parse/UserCode.h"
#include "tools/audit/parse/Workers.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12::audit {

namespace path = llvm::sys::path;

namespace {

class Recorder : public PPCallbacks {
public:
  Recorder(Preprocessor &PP, const Source &S, Snapshot &Files, Scan &Result)
      : PP(PP), SM(PP.getSourceManager()), S(S), Files(Files), Result(Result) {}

  /// The short form of the file that is about to be entered, if that will do.
  std::optional<Snapshot::Directives> directivesOf(FileEntryRef File,
                                                   const Replay &Short) {
    if (!EnteringSystemHeader)
      return std::nullopt;
    Snapshot::Entry *Header = entry(File);
    const std::optional<Snapshot::Directives> Fewer = Short.of(Header);
    return Fewer ? Fewer : Header->directives();
  }

  void InclusionDirective(SourceLocation Loc, const Token &, StringRef Name,
                          bool IsAngled, CharSourceRange,
                          OptionalFileEntryRef File, StringRef, StringRef,
                          const Module *, bool,
                          SrcMgr::CharacteristicKind Kind) override {
    Result.MeetsUnreadable |= File && entry(*File)->isUnreadable();
    EnteringSystemHeader =
        File && (SrcMgr::isSystem(Kind) || isSdkHeader(entry(*File)->text()));
    Inputs << bool(File);
    if (!EnteringSystemHeader)
      return;
    // windows.h is by far the largest header, and most files get it by way of
    // another that they do not have in common.
    if (SM.isInSystemHeader(Loc) &&
        (Name != "windows.h" || std::exchange(SawWindowsHeader, true)))
      return;
    Snapshot::Entry *Header = entry(*File);
    StringRef Beside = path::parent_path(SM.getFilename(Loc));
    if (!IsAngled && Files.find(absolutePath(Name, Beside)) == Header)
      Name = Header->path();
    std::string Text = IsAngled ? ("#include <" + Name + ">").str()
                                : ("#include \"" + Name + "\"").str();
    Directives.push_back({{std::move(Text), Header}, /*Matters=*/true});
  }

  void LexedFileChanged(FileID ID, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind Kind, FileID,
                        SourceLocation) override {
    OptionalFileEntryRef File = SM.getFileEntryRefForID(ID);
    if (Reason != LexedFileChangeReason::EnterFile || !File)
      return;
    Snapshot::Entry *Read = entry(*File);
    if (ID != SM.getMainFileID() && EnteringSystemHeader)
      Kind = SrcMgr::C_System;
    Inputs << Read->path() << Read->hash() << Kind;
    (SrcMgr::isSystem(Kind) ? Result.SystemHeaders : Result.UserFiles)
        .push_back(Read);
    if (SrcMgr::isSystem(Kind))
      noteSettingsOf(*Read);
  }

  /// Only what is found, since a short form may lack a question that a macro
  /// asks.
  void HasInclude(SourceLocation, StringRef, bool, OptionalFileEntryRef File,
                  SrcMgr::CharacteristicKind) override {
    if (File)
      Inputs << File->getName();
  }

  void MacroDefined(const Token &Name, const MacroDirective *Macro) override {
    if (!noteChange(Name))
      return;
    StringRef Text = Lexer::getSourceText(
        CharSourceRange::getTokenRange(
            Name.getLocation(), Macro->getMacroInfo()->getDefinitionEndLoc()),
        SM, PP.getLangOpts());
    Directives.push_back({{("#define " + Text).str()}});
  }

  void MacroUndefined(const Token &Name, const MacroDefinition &,
                      const MacroDirective *) override {
    if (noteChange(Name))
      Directives.push_back(
          {{("#undef " + Name.getIdentifierInfo()->getName()).str()}});
  }

  void finish(const CompilerInvocation &Invocation) {
    for (const std::string &Flag : Invocation.getCC1CommandLine())
      Inputs << Flag;
    for (Candidate &C : Directives)
      if (C.Matters)
        Result.Directives.push_back(std::move(C.Directive));
    for (FileSet *Set : {&Result.UserFiles, &Result.SystemHeaders}) {
      llvm::sort(*Set);
      Set->erase(llvm::unique(*Set), Set->end());
    }
    Result.Inputs = Inputs.finish();
    Result.HeaderSettings = Settings.finish();
  }

private:
  struct Candidate {
    HeaderDirective Directive;
    bool Matters = false;
  };

  Snapshot::Entry *entry(FileEntryRef File) {
    return Files.find(absolutePath(File.getName(), S.Directory));
  }

  /// Returns whether it is the user's code that changes the macro, in which
  /// case the caller adds the directive.
  bool noteChange(const Token &Name) {
    SourceLocation Loc = Name.getLocation();
    if (SM.isInSystemHeader(Loc) ||
        SM.getFileID(Loc) == PP.getPredefinesFileID())
      return false;
    Unused[llvm::CachedHashStringRef(Name.getIdentifierInfo()->getName())] =
        Directives.size();
    return true;
  }

  /// By the header's text, since its short form lacks both the declarations and
  /// the '#ifdef's that hold nothing else.
  void noteSettingsOf(Snapshot::Entry &Header) {
    Unused.remove_if([&](const auto &Macro) {
      if (!Header.mentions(Macro.first))
        return false;
      Candidate &Setting = Directives[Macro.second];
      Setting.Matters = true;
      Settings << Setting.Directive.Text << Header.path();
      return true;
    });
  }

  Preprocessor &PP;
  const SourceManager &SM;
  const Source &S;
  Snapshot &Files;
  Scan &Result;
  Hasher Inputs, Settings;
  bool EnteringSystemHeader = false, SawWindowsHeader = false;
  std::vector<Candidate> Directives;
  /// The user's last directive for each macro, until a system header names it.
  llvm::MapVector<llvm::CachedHashStringRef, size_t> Unused;
};

class ScanAction : public PreprocessOnlyAction {
public:
  ScanAction(const Source &S, Snapshot &Files, const Replay &Short,
             Scan &Result)
      : S(S), Files(Files), Short(Short), Result(Result) {}

  void ExecuteAction() override {
    Preprocessor &PP = getCompilerInstance().getPreprocessor();
    auto Owner = std::make_unique<Recorder>(PP, S, Files, Result);
    Recorder &Record = *Owner;
    PP.addPPCallbacks(std::move(Owner));
    DirectivesProvider Provider(getCompilerInstance(), [&](FileEntryRef File) {
      return Record.directivesOf(File, Short);
    });
    recordOmissions(PP, S.Directory, Files, Result.LeftOut);
    Hasher UserCode;
    digestUserCode(getCompilerInstance(), UserCode);
    PreprocessOnlyAction::ExecuteAction();
    Record.finish(getCompilerInstance().getInvocation());
    Result.UserCode = UserCode.finish();
    // The table has every name that was read or pasted together.
    for (const auto &Identifier : PP.getIdentifierTable())
      if (const auto Found = Short.Dropped.find(Identifier.getKey());
          Found != Short.Dropped.end())
        Result.Missed.push_back(*Found);
  }

private:
  const Source &S;
  Snapshot &Files;
  const Replay &Short;
  Scan &Result;
};

} // namespace

Scan scan(const Source &S, Snapshot &Files, const Replay &Short) {
  Scan Result;
  if (S.Defect.empty() && !S.TextOnly)
    Result.Crashed = !runIsolated([&] {
      Scan Complete;
      ScanAction Action(S, Files, Short, Complete);
      Errors Seen;
      runFrontend(S, Files, Action, Seen);
      Complete.Finished = !Seen.first(CompileError::Fatal);
      Result = std::move(Complete);
    });
  if (Snapshot::Entry *Main = Files.find(S.File);
      Main && Result.UserFiles.empty()) {
    Result.UserFiles = {Main};
    Result.MeetsUnreadable |= Main->isUnreadable();
  }
  return Result;
}

} // namespace clang::tidy::d3d12::audit
