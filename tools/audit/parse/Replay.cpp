#include "tools/audit/parse/Replay.h"
#include "tools/audit/input/Outline.h"
#include "clang/Basic/TokenKinds.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::d3d12::audit {

namespace directives = dependency_directives_scan;

namespace {

class NeededMacros {
public:
  void addHeader(StringRef Text, Snapshot::Directives All) {
    // Without its first and last lines, it might seem to have a guard.
    constexpr size_t Closing = 3;
    for (const auto &[Index, D] : llvm::enumerate(All)) {
      const StringRef Name = macroOf(D, Text);
      if (Name.empty() || !Index || All.size() - Index <= Closing)
        addNamesIn(D, Text);
      if (!Name.empty())
        for (StringRef Cause : causesOf(Name))
          Definitions.push_back(
              {&D, Text,
               std::exchange(Waiting[llvm::CachedHashStringRef(Cause)],
                             Definitions.size())});
    }
  }

  void addName(llvm::CachedHashStringRef Name) { Pending.push_back(Name); }
  void addName(StringRef Name) { Pending.emplace_back(Name); }

  /// Follows the names into the macros' bodies.
  void close() {
    while (!Pending.empty())
      if (const auto Found = Waiting.find(Pending.pop_back_val());
          Found != Waiting.end())
        for (unsigned At = std::exchange(Found->second, 0); At;
             At = Definitions[At].Earlier)
          if (const Definition &Each = Definitions[At];
              Kept.insert(Each.Directive).second)
            addNamesIn(*Each.Directive, Each.Text);
  }

  bool keeps(const directives::Directive &D, StringRef Text) const {
    return Kept.contains(&D) || macroOf(D, Text).empty();
  }

private:
  /// Empty unless it is a #define or an #undef.
  static StringRef macroOf(const directives::Directive &D, StringRef Text) {
    const bool Sets =
        D.Kind == directives::pp_define || D.Kind == directives::pp_undef;
    return Sets ? operandOf(D, Text) : "";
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

  void addNamesIn(const directives::Directive &D, StringRef Text) {
    for (const directives::Token &Each : D.Tokens)
      if (Each.is(tok::raw_identifier))
        addName(Text.substr(Each.Offset, Each.Length));
  }

  struct Definition {
    const directives::Directive *Directive;
    StringRef Text;
    /// The index of the one before it that has the same cause, or zero.
    unsigned Earlier;
  };
  std::vector<Definition> Definitions{1};
  /// The last of those that each name leads to.
  llvm::DenseMap<llvm::CachedHashStringRef, unsigned> Waiting;
  SmallVector<llvm::CachedHashStringRef, 0> Pending;
  llvm::DenseSet<const directives::Directive *> Kept;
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
  NeededMacros Needed;
  for (Snapshot::Entry *Header : Shared)
    if (const auto All = Header->directives();
        All && !onlyPacks(Header->text())) {
      Needed.addHeader(Header->text(), *All);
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
    for (const directives::Directive &D :
         Header->directives().value_or(Snapshot::Directives()))
      if (Needed.keeps(D, Header->text()))
        Found->second.push_back(D);
      else
        Result.Dropped.insert(operandOf(D, Header->text()));
  }
  return Result;
}

} // namespace clang::tidy::d3d12::audit
