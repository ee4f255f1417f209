#include "tools/audit/parse/Omissions.h"
#include "tools/audit/input/Authorship.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Path.h"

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
    noteIncludes(Text, fileAt(LastIf));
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

  void noteIncludes(StringRef Text, const Snapshot::Entry *In) {
    for (StringRef Line : llvm::split(Text, '\n')) {
      if (Line = Line.ltrim(); !In || !Line.consume_front("#") ||
                               !Line.ltrim().starts_with("include"))
        continue;
      const StringRef Name = Line.split('"').second.split('"').first;
      SmallVector<StringRef> Folders{llvm::sys::path::parent_path(In->path())};
      for (const DirectoryLookup &Each :
           PP.getHeaderSearchInfo().search_dir_range())
        if (Each.isNormalDir() && !Each.isSystemHeaderDirectory())
          Folders.push_back(Each.getName());
      for (StringRef Folder : Folders)
        if (Snapshot::Entry *Header =
                Name.empty() ? nullptr
                             : Files.find(absolutePath(
                                   Name, absolutePath(Folder, Directory)));
            Header && Header->text().contains("ID3D") &&
            !isSdkHeader(Header->text()))
          Result.Unincluded.push_back(Header);
    }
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
