#include "checks/rewrite/Leftovers.h"
#include "checks/model/Names.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/Support/Regex.h"

namespace clang::tidy::d3d12 {

/// The deletions at the front of \p List that have only blanks between them.
static ArrayRef<Edit *> leadingDeletions(ArrayRef<Edit *> List, StringRef Text,
                                         StringRef Blanks) {
  size_t Count = 0;
  while (
      Count != List.size() && List[Count]->Text.empty() &&
      (!Count || Text.slice(List[Count - 1]->end(), List[Count]->Begin.Offset)
                     .ltrim(Blanks)
                     .empty()))
    ++Count;
  return List.take_front(Count);
}

/// The start of the line break that only blanks part from \p Offset, if any.
static std::optional<unsigned> breakBefore(StringRef Text, unsigned Offset) {
  StringRef Before = Text.take_front(Offset).rtrim(" \t");
  if (!Before.consume_back("\n"))
    return std::nullopt;
  Before.consume_back("\r");
  return Before.size();
}

/// The end of the text that the front of \p List, with the deletions that
/// adjoin it, turns from several lines into one statement.
static std::optional<unsigned> endOfShrunk(ArrayRef<Edit *> List,
                                           StringRef Text) {
  const Edit &First = *List.front();
  const ArrayRef<Edit *> Run = leadingDeletions(List.drop_front(), Text, "");
  const unsigned End = !Run.empty() && Run.front()->Begin.Offset == First.end()
                           ? Run.back()->end()
                           : First.end();
  const StringRef New = First.Text, Old = Text.slice(First.Begin.Offset, End);
  return New.size() > 1 && New.ends_with(";") && !New.contains('\n') &&
                 Old.contains('\n')
             ? std::optional(End)
             : std::nullopt;
}

static void joinShrunk(ArrayRef<Edit *> List, StringRef Text) {
  std::optional<unsigned> Above;
  for (size_t Index = 0; Index != List.size(); ++Index) {
    Edit &Own = *List[Index];
    const std::optional<unsigned> End =
        endOfShrunk(List.drop_front(Index), Text);
    if (!End)
      continue;
    const StringRef Between = Text.slice(Above.value_or(0), Own.Begin.Offset);
    if (Above && List[Index - 1]->end() == *Above && Between.trim().empty() &&
        Between.count('\n') > 1) {
      const unsigned From = *Above + Between.find('\n') + 1;
      Own = {movedTo(Own.Begin, From), Own.end() - From,
             Between.rsplit('\n').second.str() + Own.Text};
    }
    Above = End;
  }
}

/// The start of the line break before a comment that ends at \p Offset, stands
/// alone at the head of a paragraph, and speaks of releases.
static std::optional<unsigned> headingBefore(StringRef Text, unsigned Offset) {
  const auto [Above, Line] = Text.take_front(Offset).rsplit('\n');
  const StringRef Comment = Line.trim();
  const StringRef Before = Above.substr(Above.rfind('\n') + 1).trim();
  return Comment.starts_with("//") && !Comment.contains(':') &&
                 containsAny(Comment, {"release", "clean", "free"}) &&
                 (Before.empty() || Before.ends_with("{") ||
                  Before.ends_with(":")) &&
                 !Before.starts_with("//")
             ? breakBefore(Text, Offset - Line.size())
             : std::nullopt;
}

void closeGaps(ArrayRef<Edit *> List, StringRef Text) {
  joinShrunk(List, Text);
  for (size_t Index = 0; Index != List.size();) {
    const ArrayRef<Edit *> Run =
        leadingDeletions(List.drop_front(Index), Text, "");
    const unsigned Taken = Index ? List[Index - 1]->end() : 0;
    Index += std::max<size_t>(Run.size(), 1);
    if (Run.empty())
      continue;
    const auto [Rest, Below] = Text.drop_front(Run.back()->end()).split('\n');
    if (!Rest.trim().empty())
      continue;
    Edit &First = *Run.front();
    auto TakeFrom = [&](std::optional<unsigned> Break) {
      if (Break && *Break >= Taken)
        First = {movedTo(First.Begin, *Break), First.end() - *Break, ""};
    };
    if (!isVerticalWhitespace(Text[First.Begin.Offset]))
      TakeFrom(breakBefore(Text, First.Begin.Offset));
    const StringRef Next = Below.split('\n').first.trim();
    if (!isVerticalWhitespace(Text[First.Begin.Offset]))
      continue;
    const bool EndsParagraph = Next.empty() || Next.starts_with("}");
    if (EndsParagraph || Next.starts_with("return"))
      TakeFrom(headingBefore(Text, First.Begin.Offset));
    if (EndsParagraph)
      TakeFrom(breakBefore(Text, First.Begin.Offset));
  }
}

std::vector<JointEdit> defaultDestructors(ArrayRef<Edit *> List,
                                          StringRef Text) {
  const llvm::Regex Head(
      "~ *[[:alnum:]_]+ *\\( *(void)? *\\)( +(noexcept|override|final))*$");
  constexpr StringRef Blanks = " \t\r\n";
  std::vector<JointEdit> Found;
  for (size_t Index = 0; Index != List.size(); ++Index) {
    const Position &Begin = List[Index]->Begin;
    StringRef Before = Text.take_front(Begin.Offset).rtrim(Blanks);
    if (!Before.consume_back("{"))
      continue;
    Before = Before.rtrim(Blanks);
    const StringRef Line = Before.substr(Before.rfind('\n') + 1);
    const ArrayRef<Edit *> Run =
        leadingDeletions(List.drop_front(Index), Text, Blanks);
    if (Run.empty() || Line.contains("//") || !Head.match(Line))
      continue;
    StringRef After = Text.drop_front(Run.back()->end()).ltrim(Blanks);
    if (!After.consume_front("}"))
      continue;
    After.consume_front(";");
    const unsigned Length = Text.size() - After.size() - Before.size();
    // Another fix may insert a release there.
    if (const size_t Next = Index + Run.size();
        (Index && List[Index - 1]->end() > Before.size()) ||
        (Next != List.size() &&
         List[Next]->Begin.Offset < Before.size() + Length))
      continue;
    Found.push_back({Index,
                     Run.size(),
                     {movedTo(Begin, Before.size()), Length, " = default;"}});
  }
  return Found;
}

} // namespace clang::tidy::d3d12
