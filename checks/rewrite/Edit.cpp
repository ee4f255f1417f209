#include "checks/rewrite/Edit.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

namespace clang::tidy::d3d12 {

const Edit *normalize(Edits &List) {
  llvm::sort(List);
  List.erase(llvm::unique(List), List.end());
  const auto Clash = std::adjacent_find(
      List.begin(), List.end(), [](const Edit &A, const Edit &B) {
        return A.Begin.File == B.Begin.File &&
               (A.end() > B.Begin.Offset ||
                (A.Begin.Offset == B.Begin.Offset && !B.Length));
      });
  return Clash == List.end() ? nullptr : &*Clash;
}

void closeGaps(std::vector<Edit *> List, SourceText &Source) {
  llvm::sort(List, [](const Edit *A, const Edit *B) { return *A < *B; });
  for (size_t First = 0, Last = 0; First != List.size(); First = ++Last) {
    Edit &Start = *List[First];
    const StringRef Text = Source.around(Start.Begin.Loc).Text;
    auto DeletesLine = [&](const Edit &E) {
      return E.Text.empty() && E.Begin.File == Start.Begin.File &&
             isVerticalWhitespace(Text[E.Begin.Offset]);
    };
    // Statements on one line may all go, and then so does the line.
    size_t Whole = First;
    while (Whole + 1 != List.size() && List[Whole + 1]->Text.empty() &&
           !DeletesLine(*List[Whole + 1]) &&
           List[Whole + 1]->Begin.Offset == List[Whole]->end())
      ++Whole;
    if (Start.Text.empty() && !DeletesLine(Start) && Whole != First) {
      const Span Line = Span{&Source.around(Start.Begin.Loc), Start.Begin,
                             List[Whole]->end()};
      if (const Edit All = Line.erase(); DeletesLine(All))
        Start = {All.Begin, Start.end() - All.Begin.Offset, ""};
    }
    if (!DeletesLine(Start))
      continue;
    while (Last + 1 != List.size() && List[Last + 1]->Text.empty() &&
           List[Last + 1]->Begin.Offset == List[Last]->end())
      ++Last;
    StringRef Before = Text.take_front(Start.Begin.Offset).rtrim(" \t");
    const StringRef After = Text.drop_front(List[Last]->end())
                                .split('\n')
                                .second.split('\n')
                                .first.trim();
    if (!Before.consume_back("\n") ||
        !(After.empty() || After.starts_with("}")))
      continue;
    Before.consume_back("\r");
    const int Blank = Start.Begin.Offset - Before.size();
    Start = {{Start.Begin.File, Start.Begin.Offset - Blank,
              Start.Begin.Loc.getLocWithOffset(-Blank)},
             Start.Length + Blank,
             ""};
  }
}

Edit Span::append(const Twine &Suffix) const {
  const Span Last = at(
      std::max(File->Words[File->wordFrom(End) - 1].Offset, Begin.Offset), End);
  return Last.replace(Last.text() + Suffix);
}

Span Span::withSemicolon() const {
  const size_t Next = File->wordFrom(End);
  if (text().ends_with(";") || File->wordAt(Next) != ";" ||
      File->hasConditional(End, File->Words[Next].Offset))
    return *this;
  return at(Begin.Offset, File->Words[Next].Offset + 1);
}

Edit Span::erase() const {
  const StringRef Text = File->Text;
  const unsigned Line = File->lineStart(Begin.Offset);
  const StringRef Rest = Text.drop_front(End).ltrim(" \t");
  const unsigned Blanks = Text.size() - Rest.size();
  const StringRef Before = Text.slice(Line, Begin.Offset).rtrim(" \t");
  if (!Rest.starts_with("\n") && !Rest.starts_with("\r"))
    return at(Begin.Offset, Blanks).replace("");
  // With the line break before it: Clang extends a removal that a space
  // follows.
  if (Before.empty())
    return at(Line - (Text.take_front(Line).ends_with("\r\n") ? 2 : 1), Blanks)
        .replace("");
  // The blanks before it may be part of the erasure of a statement before it.
  const bool Adjoins = Before.ends_with(";") || Before.ends_with("}");
  return at(Adjoins ? Begin.Offset : Line + Before.size(), Blanks).replace("");
}

bool Span::hasComment() const {
  return text().contains("//") || text().contains("/*") ||
         File->hasConditional(Begin.Offset, End);
}

std::optional<Span> spanOf(SourceRange Range, SourceText &Source) {
  const CharSourceRange Chars = Lexer::makeFileCharRange(
      CharSourceRange::getTokenRange(Range), Source.SM, Source.Language);
  if (Chars.isInvalid() || Source.SM.isInSystemHeader(Chars.getBegin()) ||
      !Source.SM.getFileEntryRefForID(Source.SM.getFileID(Chars.getBegin())))
    return std::nullopt;
  return Span{&Source.around(Chars.getBegin()),
              Source.position(Chars.getBegin()),
              Source.SM.getFileOffset(Chars.getEnd())};
}

} // namespace clang::tidy::d3d12
