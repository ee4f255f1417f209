#include "checks/gaps/Preprocessing.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"

namespace clang::tidy::d3d12 {

namespace {

class Watcher : public PPCallbacks {
public:
  Watcher(Preprocessor &PP, Preprocessing &Seen)
      : PP(PP), SM(PP.getSourceManager()), Seen(Seen) {}

  void LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind, FileID,
                        SourceLocation) override {
    if (Reason == LexedFileChangeReason::EnterFile &&
        SM.getFileEntryRefForID(File))
      Seen.Files.push_back(File);
  }

  void InclusionDirective(SourceLocation Loc, const Token &, StringRef, bool,
                          CharSourceRange, OptionalFileEntryRef File, StringRef,
                          StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    if (!File)
      Seen.Missing.push_back(Loc);
  }

  void SourceRangeSkipped(SourceRange Range, SourceLocation) override {
    if (!SM.isInSystemHeader(Range.getBegin()))
      Seen.Skipped.push_back(Range);
  }

  void MacroExpands(const Token &Name, const MacroDefinition &, SourceRange Use,
                    const MacroArgs *) override {
    const SourceLocation Loc = Name.getLocation();
    if (Loc.isMacroID() && !SM.isInSystemHeader(Loc) &&
        SM.isWrittenInScratchSpace(SM.getSpellingLoc(Loc)))
      Seen.Pasted.emplace_back(Name.getIdentifierInfo()->getName(), Use);
  }

  void If(SourceLocation Loc, SourceRange, ConditionValueKind) override {
    noteCondition(Loc, Loc);
  }
  void Ifdef(SourceLocation Loc, const Token &,
             const MacroDefinition &) override {
    noteCondition(Loc, Loc);
  }
  void Ifndef(SourceLocation Loc, const Token &,
              const MacroDefinition &) override {
    noteCondition(Loc, Loc);
  }
  void Elif(SourceLocation Loc, SourceRange, ConditionValueKind,
            SourceLocation IfLoc) override {
    noteCondition(Loc, IfLoc);
  }
  void Endif(SourceLocation Loc, SourceLocation IfLoc) override {
    if (Open.erase(IfLoc))
      Seen.Undecided.emplace_back(IfLoc, Loc);
  }

private:
  /// Reserved names, and NDEBUG, come from the compiler and its command, which
  /// may also turn a macro off.
  bool isUnknown(StringRef Name) const {
    return !Name.starts_with("_") && Name != "NDEBUG" && Name != "defined" &&
           !PP.isMacroDefined(Name) &&
           !llvm::is_contained(PP.getPreprocessorOpts().Macros,
                               std::pair(Name.str(), /*IsUndef=*/true));
  }

  void noteCondition(SourceLocation Directive, SourceLocation IfLoc) {
    if (Seen.Missing.empty() || SM.isInSystemHeader(Directive))
      return;
    const auto [File, Offset] = SM.getDecomposedLoc(Directive);
    const StringRef Text = SM.getBufferData(File);
    Lexer Line(SM.getLocForStartOfFile(File), PP.getLangOpts(), Text.begin(),
               Text.begin() + Offset, Text.end());
    Line.setParsingPreprocessorDirective(true);
    Token Next;
    Line.LexFromRawLexer(Next); // The directive's own name.
    while (!Next.isOneOf(tok::eod, tok::eof)) {
      Line.LexFromRawLexer(Next);
      if (Next.is(tok::raw_identifier) && isUnknown(Next.getRawIdentifier()))
        Open.insert(IfLoc);
    }
  }

  Preprocessor &PP;
  const SourceManager &SM;
  Preprocessing &Seen;
  llvm::DenseSet<SourceLocation> Open;
};

} // namespace

void Preprocessing::watch(Preprocessor &Watched) {
  if (std::exchange(PP, &Watched))
    return;
  // After a fatal error, Clang instantiates no more templates.
  Watched.getDiagnostics().setFatalsAsError(true);
  Watched.getDiagnostics().setErrorLimit(0);
  Watched.addPPCallbacks(std::make_unique<Watcher>(Watched, *this));
}

bool Preprocessing::mayHaveGaps() const {
  // An editor parses the headers apart, and tells nothing of their errors.
  return PP->getDiagnostics().hasUncompilableErrorOccurred() ||
         PP->getPreprocessorOpts().AllowPCHWithCompilerErrors;
}

} // namespace clang::tidy::d3d12
