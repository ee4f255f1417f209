#include "tools/audit/parse/Replay.h"
#include "tools/audit/input/Outline.h"
#include "clang/Basic/TokenKinds.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::d3d12::audit {

namespace directives = dependency_directives_scan;

namespace {

/// The directives that some names need: those that set them, the conditionals
/// around these, and so on for the names in each.
class Slice {
public:
  /// Returns the number of its first directive.
  unsigned addHeader(StringRef Text, Snapshot::Directives All) {
    // Without its first and last lines, it might seem to have a guard.
    constexpr size_t Closing = 3;
    const unsigned First = Lines.size();
    // The latest line of each conditional that is open.
    SmallVector<unsigned> Open;
    for (const auto &[Index, D] : llvm::enumerate(All)) {
      const unsigned Own = Lines.size();
      Lines.push_back({&D, Text, Open.empty() ? 0 : Open.back()});
      const bool IsConditional = nest(D.Kind, Own, Open);
      const StringRef Name = macroOf(D, Text);
      // What a header has looked for is part of the cache's key.
      if (IsConditional ? wholeText(D, Text).contains("has_include")
                        : Name.empty())
        Wanted.push_back(Own);
      if (!Index || All.size() - Index <= Closing)
        Wanted.push_back(Own);
      if (!Name.empty())
        for (StringRef Cause : causesOf(Name))
          Definitions.push_back(
              {Own, std::exchange(Waiting[llvm::CachedHashStringRef(Cause)],
                                  Definitions.size())});
    }
    return First;
  }

  void addName(llvm::CachedHashStringRef Name) {
    if (const auto Found = Waiting.find(Name); Found != Waiting.end())
      for (unsigned At = std::exchange(Found->second, 0); At;
           At = Definitions[At].Earlier)
        Wanted.push_back(Definitions[At].Line);
  }
  void addName(StringRef Name) { addName(llvm::CachedHashStringRef(Name)); }

  void close() {
    while (!Wanted.empty()) {
      Line &Each = Lines[Wanted.pop_back_val()];
      if (std::exchange(Each.IsKept, true))
        continue;
      Wanted.append({Each.Above, Each.Next});
      for (const directives::Token &Word : Each.Directive->Tokens)
        if (Word.is(tok::raw_identifier))
          addName(Each.Text.substr(Word.Offset, Word.Length));
    }
  }

  bool keeps(unsigned Number) const { return Lines[Number].IsKept; }

  /// Empty unless it is a #define or an #undef.
  static StringRef macroOf(const directives::Directive &D, StringRef Text) {
    const bool Sets =
        D.Kind == directives::pp_define || D.Kind == directives::pp_undef;
    return Sets ? operandOf(D, Text) : "";
  }

private:
  static StringRef wholeText(const directives::Directive &D, StringRef Text) {
    return Text.slice(D.Tokens.front().Offset, D.Tokens.back().Offset);
  }

  /// Links the line \p Own to the others of its conditional, if it has one.
  bool nest(directives::DirectiveKind Kind, unsigned Own,
            SmallVectorImpl<unsigned> &Open) {
    using namespace directives;
    if (llvm::is_contained({pp_if, pp_ifdef, pp_ifndef}, Kind)) {
      Open.push_back(Own);
      return true;
    }
    if (Open.empty() ||
        !llvm::is_contained(
            {pp_elif, pp_elifdef, pp_elifndef, pp_else, pp_endif}, Kind))
      return false;
    Lines[std::exchange(Open.back(), Own)].Next = Own;
    if (Kind == pp_endif)
      Open.pop_back();
    return true;
  }

  /// The names that may lead to \p Macro: its own, its stem without 'A' or 'W',
  /// and each start of it that ends in '_'. The last two are what headers paste
  /// to.
  static SmallVector<StringRef> causesOf(StringRef Macro) {
    SmallVector<StringRef> Causes{Macro};
    if (Macro.ends_with("A") || Macro.ends_with("W"))
      Causes.push_back(Macro.drop_back().rtrim('_'));
    for (size_t At = Macro.find_first_not_of('_');
         (At = Macro.find('_', At)) != StringRef::npos;)
      Causes.push_back(Macro.take_front(++At));
    return Causes;
  }

  /// Number zero is none, and needs nothing.
  struct Line {
    const directives::Directive *Directive;
    StringRef Text;
    /// The latest line of the conditional that it is in or belongs to, and the
    /// next of its own.
    unsigned Above, Next = 0;
    bool IsKept = false;
  };
  struct Definition {
    unsigned Line;
    /// The index of the one before it that has the same cause, or zero.
    unsigned Earlier;
  };
  std::vector<Line> Lines{{nullptr, "", 0, 0, /*IsKept=*/true}};
  std::vector<Definition> Definitions{1};
  /// The last of those that each name leads to.
  llvm::DenseMap<llvm::CachedHashStringRef, unsigned> Waiting;
  SmallVector<unsigned, 0> Wanted;
};

} // namespace

/// As pshpack1.h does, for the structs of whoever includes it.
static bool onlyPacks(StringRef Text) {
  constexpr size_t MaxSize = 2048;
  return Text.size() < MaxSize && Text.contains("pragma pack") &&
         !Text.contains('{');
}

Replay replayOf(const FileSet &Shared, const FileSet &Read,
                const Arguments &Command, ArrayRef<StringRef> Names) {
  Replay Result;
  Slice Needed;
  llvm::DenseMap<Snapshot::Entry *, unsigned> Starts;
  for (Snapshot::Entry *Header : Shared)
    if (const auto All = Header->directives();
        All && !onlyPacks(Header->text())) {
      Starts[Header] = Needed.addHeader(Header->text(), *All);
      Result.Headers.try_emplace(Header);
    }
  for (Snapshot::Entry *File : Read)
    if (!Result.Headers.contains(File))
      for (llvm::CachedHashStringRef Word : File->words())
        Needed.addName(Word);
  SmallVector<StringRef> Others(Names);
  for (StringRef Word : Command)
    llvm::SplitString(Word.split('=').second, Others,
                      " !%&()*+,-./:;<=>?[]^{|}~");
  for (StringRef Name : Others)
    Needed.addName(Name);
  // The built-in headers' own, some of which are renamed as they are used.
  Needed.addName("D3D12_TIDY_");
  Needed.close();

  for (Snapshot::Entry *Header : Shared) {
    const auto Found = Result.Headers.find(Header);
    if (Found == Result.Headers.end())
      continue;
    unsigned Number = Starts[Header];
    for (const directives::Directive &D :
         Header->directives().value_or(Snapshot::Directives()))
      if (Needed.keeps(Number++))
        Found->second.push_back(D);
      else if (const StringRef Name = Slice::macroOf(D, Header->text());
               !Name.empty())
        Result.Dropped.insert(Name);
  }
  return Result;
}

} // namespace clang::tidy::d3d12::audit
