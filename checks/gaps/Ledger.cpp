#include "checks/gaps/Ledger.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Lex/Preprocessor.h"

namespace clang::tidy::d3d12 {

static constexpr unsigned EndOfText = ~0U;

SmallVector<Ledger::Extent, 2> Ledger::extentsOf(SourceRange Range) const {
  SmallVector<Extent, 2> Extents;
  for (const bool IsEnd : {false, true})
    for (SourceLocation Loc = IsEnd ? Range.getEnd() : Range.getBegin();
         Loc.isValid();) {
      const auto [Text, Offset] = SM.getDecomposedLoc(Loc);
      auto *Known = llvm::find_if(
          Extents, [Text = Text](const Extent &E) { return E.Text == Text; });
      if (Known == Extents.end())
        Known = &Extents.emplace_back(Extent{Text, 0, EndOfText});
      (IsEnd ? Known->Last : Known->First) = Offset;
      if (Loc.isFileID())
        break;
      const CharSourceRange Use = SM.getImmediateExpansionRange(Loc);
      Loc = IsEnd ? Use.getEnd() : Use.getBegin();
    }
  return Extents;
}

void Ledger::strike(SourceRange Range) {
  if (Range.isValid())
    for (const Extent &Part : extentsOf(Range))
      Struck[Part.Text].emplace_back(Part.First, Part.Last);
}

Phrase Ledger::tokensOf(const Extent &Part) {
  Phrase Tokens;
  const SourceLocation Start = SM.getComposedLoc(Part.Text, 0);
  if (Start.isFileID()) {
    const FileText &File = Source.of(Part.Text);
    for (const FileText::Word &W :
         ArrayRef(File.Words).drop_front(File.wordFrom(Part.First))) {
      if (W.Offset > Part.Last)
        break;
      Tokens.push_back({W.Text, Start.getLocWithOffset(W.Offset)});
    }
    return Tokens;
  }
  const auto [File, Base] = SM.getDecomposedSpellingLoc(Start);
  const StringRef Text = SM.getBufferData(File);
  const unsigned Size = SM.getFileIDSize(Part.Text);
  Lexer Lex(SM.getLocForStartOfFile(File), Source.Language, Text.begin(),
            Text.begin() + Base + Part.First, Text.end());
  Token Next;
  for (Lex.LexFromRawLexer(Next); Next.isNot(tok::eof);
       Lex.LexFromRawLexer(Next)) {
    const unsigned Offset = SM.getFileOffset(Next.getLocation()) - Base;
    if (Offset >= Size || Offset > Part.Last)
      break;
    // A token at the start of a macro's line begins with the line's splice.
    Tokens.push_back(
        {Text.substr(Base + Offset, Next.getLength()).ltrim("\\\r\n"),
         Start.getLocWithOffset(Offset)});
  }
  return Tokens;
}

/// As is a table that an initializer includes.
bool Ledger::isInsideStruckText(FileID File) const {
  const auto [Outer, Offset] = SM.getDecomposedIncludedLoc(File);
  const auto *Found = Outer.isValid() ? Struck.find(Outer) : Struck.end();
  return Found != Struck.end() &&
         llvm::any_of(Found->second, [Offset = Offset](auto Range) {
           return Range.first <= Offset && Offset <= Range.second;
         });
}

std::vector<Phrase> Ledger::rest(ArrayRef<FileID> Files) {
  for (FileID File : Files)
    if (!SM.isInSystemHeader(SM.getLocForEndOfFile(File)))
      Struck[File].emplace_back(isInsideStruckText(File) ? 0 : EndOfText,
                                EndOfText);
  std::vector<Phrase> Rest;
  for (auto &[Text, Ranges] : Struck) {
    if (SM.getComposedLoc(Text, 0).isFileID() &&
        SM.isInSystemHeader(SM.getLocForEndOfFile(Text)))
      continue;
    Ranges.emplace_back(EndOfText, EndOfText);
    llvm::sort(Ranges);
    uint64_t From = 0;
    for (const auto &[First, Last] : Ranges) {
      if (From < First) {
        // Lexing starts at a token, so it takes in the last one struck.
        Phrase Left =
            tokensOf({Text, unsigned(From ? From - 1 : 0), First - 1});
        if (From && !Left.empty() &&
            SM.getFileOffset(Left.front().Loc) == From - 1)
          Left.erase(Left.begin());
        if (!Left.empty())
          Rest.push_back(std::move(Left));
      }
      From = std::max(From, uint64_t(Last) + 1);
    }
  }
  return Rest;
}

Phrase Ledger::phraseOf(SourceRange Range) {
  if (Range.isInvalid())
    return {};
  const SmallVector<Extent, 2> Extents = extentsOf(Range);
  const auto *Whole =
      llvm::find_if(Extents, [](auto &E) { return E.Last != EndOfText; });
  return Whole == Extents.end() ? Phrase() : tokensOf(*Whole);
}

const MacroInfo *Ledger::macro(StringRef Name) const {
  return isValidAsciiIdentifier(Name)
             ? PP.getMacroInfo(PP.getIdentifierInfo(Name))
             : nullptr;
}

bool Ledger::expandsToNothing(StringRef Name) const {
  std::vector<StringRef> Words;
  llvm::StringSet<> Done;
  addMacroBody(Name, Done, Words);
  const bool IsPragma = llvm::any_of(Words, [](StringRef Each) {
    return Each == "_Pragma" || Each == "__pragma";
  });
  return macro(Name) && !macro(Name)->isBuiltinMacro() &&
         (IsPragma || llvm::all_of(Words, [&](StringRef Each) {
            return Each == ";" || Done.contains(Each) ||
                   (Done.size() > 1 &&
                    (Each == "(" || Each == ")" || Each == "," || Each == "0"));
          }));
}

bool Ledger::isName(StringRef Text) const {
  return (isAsciiIdentifierStart(Text.front(), /*AllowDollar=*/true) ||
          !isASCII(Text.front())) &&
         Text.find_first_of("\"'") == StringRef::npos &&
         PP.getIdentifierInfo(Text)->getTokenID() == tok::identifier;
}

void Ledger::addMacroBody(StringRef Name, llvm::StringSet<> &Done,
                          std::vector<StringRef> &Words) const {
  const MacroInfo *Macro = macro(Name);
  if (!Macro || !Done.insert(Name).second)
    return;
  Words.emplace_back(";");
  for (const Token &Each : Macro->tokens()) {
    const IdentifierInfo *Id = Each.getIdentifierInfo();
    if (const char *Mark = tok::getPunctuatorSpelling(Each.getKind()))
      Words.emplace_back(Mark);
    else
      Words.push_back(Id && Macro->getParameterNum(Id) < 0 ? Id->getName()
                                                           : "0");
  }
  for (const Token &Each : Macro->tokens())
    if (const IdentifierInfo *Id = Each.getIdentifierInfo())
      addMacroBody(Id->getName(), Done, Words);
}

std::vector<StringRef> Ledger::spellOut(ArrayRef<Word> Text) {
  std::vector<StringRef> Words;
  for (const Word &W : Text)
    Words.push_back(W.Text);
  llvm::StringSet<> Done;
  for (const Word &W : Text)
    addMacroBody(W.Text, Done, Words);
  if (Text.empty() || !SM.isMacroBodyExpansion(Text.front().Loc))
    return Words;

  const Phrase Use =
      phraseOf(SM.getImmediateExpansionRange(Text.front().Loc).getAsRange());
  const MacroInfo *Around = Use.empty() ? nullptr : macro(Use.front().Text);
  bool UsesArguments = !Around || !Around->isFunctionLike();
  for (size_t Index = 0; !UsesArguments && Index != Text.size(); ++Index)
    UsesArguments =
        isName(Text[Index].Text) && (!Index || Text[Index - 1].Text != "#") &&
        Around->getParameterNum(PP.getIdentifierInfo(Text[Index].Text)) >= 0;
  if (UsesArguments && Use.size() > 1) {
    Words.emplace_back(";");
    llvm::append_range(Words, spellOut(ArrayRef(Use).drop_front()));
  }
  return Words;
}

} // namespace clang::tidy::d3d12
