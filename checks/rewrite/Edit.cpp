#include "checks/rewrite/Edit.h"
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

Position movedTo(Position From, unsigned Offset) {
  if (From.Loc.isValid())
    From.Loc = From.Loc.getLocWithOffset(int(Offset) - int(From.Offset));
  From.Offset = Offset;
  return From;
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
