#include "tools/audit/parse/Omissions.h"
#include "clang/Lex/Preprocessor.h"

namespace clang::tidy::d3d12::audit {

namespace {

class OmissionRecorder : public PPCallbacks {
public:
  OmissionRecorder(Preprocessor &PP, StringRef Directory, Snapshot &Files,
                   Omissions &Result)
      : PP(PP), SM(PP.getSourceManager()), Directory(Directory), Files(Files),
        Result(Result) {}

  void InclusionDirective(SourceLocation Loc, const Token &, StringRef Name,
                          bool, CharSourceRange, OptionalFileEntryRef File,
                          StringRef, StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    if (!File)
      Result.Headers.push_back(
          {Name.str(), fileAt(Loc), SM.getSpellingLineNumber(Loc)});
  }

  // One of these comes just before the end of each skipped range.
  void Else(SourceLocation, SourceLocation IfLoc) override { LastIf = IfLoc; }
  void Endif(SourceLocation, SourceLocation IfLoc) override { LastIf = IfLoc; }
  void Elif(SourceLocation, SourceRange, ConditionValueKind,
            SourceLocation IfLoc) override {
    LastIf = IfLoc;
  }

  void SourceRangeSkipped(SourceRange Range, SourceLocation) override {
    if (SM.isInSystemHeader(Range.getBegin()) || LastIf.isInvalid())
      return;
    const StringRef Text = Lexer::getSourceText(
        CharSourceRange::getCharRange(Range), SM, PP.getLangOpts());
    // A declaration or a mention in a comment is no code to analyse.
    if (!Text.contains("ID3D12") || !Text.contains("->"))
      return;
    InactiveBlock New{fileAt(LastIf),
                      SM.getSpellingLineNumber(Range.getBegin()),
                      testedMacros(), SM.getFileOffset(Range.getBegin()),
                      unsigned(Text.size())};
    if (New.File && !New.Macros.empty() && !isGuard(New.Macros.front()))
      Result.Blocks.push_back(std::move(New));
  }

private:
  Snapshot::Entry *fileAt(SourceLocation Loc) {
    OptionalFileEntryRef File = SM.getFileEntryRefForID(SM.getFileID(Loc));
    return File ? Files.find(absolutePath(File->getName(), Directory))
                : nullptr;
  }

  /// An include guard is defined by the file that tests it, further down.
  bool isGuard(StringRef Name) const {
    const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo(Name));
    return Macro && Macro->getDefinitionLoc().isValid() &&
           SM.getFileID(Macro->getDefinitionLoc()) != SM.getFileID(LastIf) &&
           SM.getFilename(Macro->getDefinitionLoc()) == SM.getFilename(LastIf);
  }

  std::vector<std::string> testedMacros() const {
    const auto [File, Offset] = SM.getDecomposedLoc(LastIf);
    const StringRef Text = SM.getBufferData(File);
    Lexer Line(SM.getLocForStartOfFile(File), PP.getLangOpts(), Text.begin(),
               Text.begin() + Offset, Text.end());
    Line.setParsingPreprocessorDirective(true);
    std::vector<std::string> Macros;
    Token Next;
    for (Line.LexFromRawLexer(Next); !Next.isOneOf(tok::eod, tok::eof);
         Line.LexFromRawLexer(Next)) {
      const StringRef Word =
          Next.is(tok::raw_identifier) ? Next.getRawIdentifier() : "";
      if (!Word.empty() && Word != "defined" && Next.getLocation() != LastIf &&
          !llvm::is_contained(Macros, Word))
        Macros.push_back(Word.str());
    }
    return Macros;
  }

  Preprocessor &PP;
  const SourceManager &SM;
  StringRef Directory;
  Snapshot &Files;
  Omissions &Result;
  SourceLocation LastIf;
};

} // namespace

void recordOmissions(Preprocessor &PP, StringRef Directory, Snapshot &Files,
                     Omissions &Result) {
  PP.addPPCallbacks(
      std::make_unique<OmissionRecorder>(PP, Directory, Files, Result));
}

} // namespace clang::tidy::d3d12::audit
