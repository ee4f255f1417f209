#include "tools/audit/fix/Patch.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace clang::tidy::d3d12::audit {

namespace {

/// The lines from Begin up to End become Added.
struct Change {
  size_t Begin, End;
  std::vector<std::string> Added;
};

} // namespace

static constexpr size_t ContextLines = 3;

/// Each with its ending.
static std::vector<StringRef> splitLines(StringRef Text) {
  std::vector<StringRef> Lines;
  while (!Text.empty()) {
    Lines.push_back(Text.take_front(Text.split('\n').first.size() + 1));
    Text = Text.drop_front(Lines.back().size());
  }
  return Lines;
}

/// Adds what turns \p Lines from \p Begin up to \p End into \p New. An edit
/// also touches lines that stay as they are, at its ends or between braces that
/// go.
static void addChanges(ArrayRef<StringRef> Lines, size_t Begin, size_t End,
                       ArrayRef<StringRef> New, std::vector<Change> &Changes) {
  for (; Begin < End && !New.empty() && New.back() == Lines[End - 1]; --End)
    New = New.drop_back();
  Change Open{Begin, End, {}};
  auto Close = [&](size_t At) {
    if (Open.Begin < At || !Open.Added.empty())
      Changes.push_back({Open.Begin, At, std::move(Open.Added)});
    Open = {At + 1, End, {}};
  };
  for (const StringRef Line : New) {
    const auto *Kept =
        std::find(Lines.begin() + Open.Begin, Lines.begin() + End, Line);
    if (Kept == Lines.begin() + End)
      Open.Added.emplace_back(Line);
    else
      Close(Kept - Lines.begin());
  }
  Close(End);
}

static std::vector<Change> changesOf(StringRef Text, ArrayRef<StringRef> Lines,
                                     const tooling::Replacements &Edits) {
  auto LineAt = [&](size_t Offset) -> size_t {
    auto StartsBefore = [&](StringRef L) {
      return L.data() <= Text.data() + Offset;
    };
    return llvm::partition_point(Lines, StartsBefore) - Lines.begin() - 1;
  };
  std::vector<Change> Changes;
  for (auto Edit = Edits.begin(); Edit != Edits.end();) {
    const size_t Begin = LineAt(Edit->getOffset());
    size_t End = 0;
    std::string New;
    size_t Copied = Lines[Begin].data() - Text.data();
    do {
      New += Text.slice(Copied, Edit->getOffset());
      New += Edit->getReplacementText();
      Copied = Edit->getOffset() + Edit->getLength();
      End = LineAt(Copied) + 1;
      ++Edit;
    } while (Edit != Edits.end() && LineAt(Edit->getOffset()) < End);
    New += Text.slice(Copied, Lines[End - 1].end() - Text.data());
    addChanges(Lines, Begin, End, splitLines(New), Changes);
  }
  return Changes;
}

/// \p Growth is the number of lines that the earlier hunks added.
static void printHunk(raw_ostream &OS, ArrayRef<StringRef> Lines,
                      ArrayRef<Change> Changes, ptrdiff_t &Growth) {
  size_t Begin = std::max(Changes.front().Begin, ContextLines) - ContextLines;
  size_t End = std::min(Changes.back().End + ContextLines, Lines.size());
  ptrdiff_t Grown = 0;
  for (const Change &C : Changes)
    Grown += ptrdiff_t(C.Added.size()) - ptrdiff_t(C.End - C.Begin);
  OS << llvm::formatv("@@ -{0},{1} +{2},{3} @@\n", Begin + 1, End - Begin,
                      Begin + 1 + Growth, End - Begin + Grown);
  Growth += Grown;

  auto Print = [&](char Mark, StringRef Line) {
    OS << Mark << Line;
    if (!Line.ends_with("\n"))
      OS << "\n\\ No newline at end of file\n";
  };
  size_t Next = Begin;
  auto PrintUpTo = [&](char Mark, size_t Limit) {
    while (Next < Limit)
      Print(Mark, Lines[Next++]);
  };
  for (size_t I = 0; I < Changes.size();) {
    PrintUpTo(' ', Changes[I].Begin);
    size_t First = I;
    while (I < Changes.size() && Changes[I].Begin == Next)
      PrintUpTo('-', Changes[I++].End);
    for (const Change &C : Changes.slice(First, I - First))
      for (const std::string &Line : C.Added)
        Print('+', Line);
  }
  PrintUpTo(' ', End);
}

static std::string quoted(const std::string &Path) {
  std::string Escaped;
  llvm::raw_string_ostream(Escaped).write_escaped(Path);
  return Escaped == Path && !StringRef(Path).contains(' ')
             ? Path
             : '"' + Escaped + '"';
}

void printPatch(raw_ostream &OS, StringRef RelativePath, StringRef Text,
                const tooling::Replacements &Edits) {
  std::vector<StringRef> Lines = splitLines(Text);
  std::vector<Change> Changes = changesOf(Text, Lines, Edits);
  if (Changes.empty())
    return;
  OS << llvm::formatv("diff --git {0} {1}\n--- {0}\n+++ {1}\n",
                      quoted("a/" + RelativePath.str()),
                      quoted("b/" + RelativePath.str()));
  ptrdiff_t Growth = 0;
  for (ArrayRef<Change> Rest = Changes; !Rest.empty();) {
    size_t Count = 1;
    while (Count < Rest.size() &&
           Rest[Count].Begin <= Rest[Count - 1].End + 2 * ContextLines)
      ++Count;
    printHunk(OS, Lines, Rest.take_front(Count), Growth);
    Rest = Rest.drop_front(Count);
  }
}

} // namespace clang::tidy::d3d12::audit
