#include "checks/rewrite/Alignment.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/Regex.h"

namespace clang::tidy::d3d12 {

/// Visual Studio's.
static constexpr size_t TabWidth = 4;

static size_t columnAfter(StringRef Text, size_t Column = 0) {
  for (const char Each : Text)
    Column += Each == '\t' ? TabWidth - Column % TabWidth : 1;
  return Column;
}

/// \p Text, which starts in column \p Start, with blanks up to \p Goal.
static std::string padded(StringRef Text, size_t Start, size_t Goal,
                          bool WithTabs) {
  std::string Result = Text.str();
  for (const char With : StringRef(WithTabs ? "\t " : " "))
    while (columnAfter(Result + With, Start) <= Goal)
      Result += With;
  return Result;
}

std::string paddedLike(StringRef Type, StringRef Old, StringRef Before) {
  // A blank for a star would follow the tabs.
  if (Old.rtrim('*').ends_with("\t"))
    Old = Old.rtrim('*');
  const size_t Start = columnAfter(Before), Goal = columnAfter(Old, Start);
  const bool IsAligned =
      (Old.contains('\t') || Old.contains("  ")) && !Old.contains('\n');
  return IsAligned && columnAfter(Type, Start) < Goal
             ? padded(Type, Start, Goal, Old.contains('\t'))
             : Type.str() + " ";
}

namespace {

/// A line that declares something: a type, a gap, any stars, and a name.
struct Row {
  StringRef Type, Gap, Stars;
  /// The edit that replaces all three, but for indentation and specifiers.
  Edit *Retyped = nullptr;

  size_t starColumn() const { return columnAfter(Gap, columnAfter(Type)); }
  size_t nameColumn() const { return starColumn() + Stars.size(); }
  bool isPadded() const { return Gap != " "; }
  bool hasTabs() const { return Gap.ends_with("\t"); }
  bool linesUpWith(const Row &Other) const {
    return starColumn() <= Other.nameColumn() &&
           Other.starColumn() <= nameColumn();
  }
  bool overflows(const Row &Other) const {
    return !isPadded() && Other.isPadded() && starColumn() > Other.nameColumn();
  }
};

class Aligner {
public:
  Aligner(Edits &List, StringRef Text) : List(List), Text(Text) {}

  /// The edits to add.
  Edits run() {
    for (const StringRef Line : llvm::split(Text, '\n')) {
      // Names may line up by chance, and so only a column goes on past a gap.
      if (Line.ltrim().starts_with("//") ||
          (Line.trim().empty() &&
           llvm::any_of(Block, std::mem_fn(&Row::isPadded))))
        continue;
      const std::optional<Row> Next = rowOf(Line);
      if (!Next || (!Block.empty() && !Next->linesUpWith(Block.back()))) {
        if (Next && Next->overflows(Block.back()))
          continue;
        finishBlock();
      }
      if (Next)
        Block.push_back(*Next);
    }
    finishBlock();
    return std::move(Added);
  }

private:
  unsigned offsetOf(const char *At) const { return At - Text.data(); }

  std::optional<Row> rowOf(StringRef Line) const {
    SmallVector<StringRef, 4> Parts;
    // The lines beside this one may be within a string.
    if (Line.count('"') % 2 || Line.rtrim().ends_with("\\") ||
        !Declaration.match(Line, &Parts))
      return std::nullopt;
    Row New{Parts[1], Parts[Parts.size() - 2], Parts.back()};
    const unsigned Begin = offsetOf(Line.begin()),
                   Name = offsetOf(New.Stars.end());
    const auto First = llvm::partition_point(
        List, [&](const Edit &Each) { return Each.end() <= Begin; });
    if (First == List.end() || First->Begin.Offset > Name)
      return New;
    if (First->Begin.Offset < Begin || First->end() != Name ||
        !StringRef(First->Text).rtrim().ends_with(">"))
      return std::nullopt;
    New.Retyped = &*First;
    return New;
  }

  size_t startOf(const Row &Retyped) const {
    return columnAfter(Text.slice(offsetOf(Retyped.Type.begin()),
                                  Retyped.Retyped->Begin.Offset));
  }

  void finishBlock() {
    const SmallVector<Row> Rows = std::exchange(Block, {});
    const bool HasTabs = llvm::any_of(Rows, std::mem_fn(&Row::hasTabs));
    const auto ColumnOf =
        std::mem_fn(HasTabs ? &Row::starColumn : &Row::nameColumn);
    size_t Shift = 0;
    for (const Row &Each : Rows)
      if (Each.Retyped)
        Shift = std::max(Shift + ColumnOf(Each),
                         columnAfter(Each.Retyped->Text, startOf(Each))) -
                ColumnOf(Each);
    if (!Shift || Rows.size() < 2 ||
        llvm::none_of(Rows, std::mem_fn(&Row::isPadded)))
      return;
    if (HasTabs)
      Shift = llvm::alignTo(Shift, TabWidth);
    for (const Row &Each : Rows)
      if (Each.Retyped)
        Each.Retyped->Text =
            padded(StringRef(Each.Retyped->Text).rtrim(), startOf(Each),
                   ColumnOf(Each) + Shift, Each.hasTabs());
      else
        Added.push_back({movedTo(List.front().Begin, offsetOf(Each.Gap.end())),
                         0,
                         padded("", Each.starColumn(),
                                Each.starColumn() + Shift, Each.hasTabs())});
  }

  const llvm::Regex Declaration{
      "^([ \t]*[[:alpha:]_]([[:alnum:]_: \t*&]|<[^;=(){}]*>)*"
      "([[:alnum:]_*&]|<[^;=(){}]*>))([ \t]+)([*&]*)"
      "[[:alpha:]_][[:alnum:]_]*[ \t]*[[;=,{]"};
  Edits &List;
  const StringRef Text;
  SmallVector<Row> Block;
  Edits Added;
};

} // namespace

void realign(Edits &List, StringRef Text) {
  llvm::append_range(List, Aligner(List, Text).run());
  llvm::sort(List);
}

} // namespace clang::tidy::d3d12
