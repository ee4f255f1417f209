// Findings that a project already knows of.

#include "tools/audit/report/Baseline.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

namespace clang::tidy::d3d12::audit {

static constexpr int FormatVersion = 1;

/// The hash that \p F would have in another \p Function and with another
/// \p Text.
static std::string hashAs(const Finding &F, StringRef Function, StringRef Text,
                          Places &Where) {
  auto [Before, After] = Where.lineAround(F.Main.File, F.Main.Offset);
  std::string Line = (Before + After.split("//").first).str();
  // Visible ASCII is the same in every encoding.
  llvm::erase_if(Line, [](char C) { return C == ' ' || !llvm::isPrint(C); });
  return (Hasher() << F.Check << Where.relative(F.Main.File) << Function << Text
                   << Line)
      .finish();
}

void addFingerprints(MutableArrayRef<Finding> Findings, Places &Where) {
  llvm::StringMap<unsigned> Occurrences;
  for (Finding &F : Findings) {
    const std::string Hash = hashAs(F, F.Function, F.Main.Text, Where);
    F.Fingerprint = Hash + ":" + std::to_string(++Occurrences[Hash]);
  }
}

BaselineEntry toEntry(const Finding &F, Places &Where) {
  return {F.Fingerprint, F.Check, readable(Where.relative(F.Main.File)),
          readable(F.Function), readable(F.Main.Text)};
}

StringRef subjectOf(StringRef Message) {
  return Message.split('\'').second.split('\'').first;
}

namespace {

/// The entries whose fingerprint no finding has.
class Leftovers {
public:
  Leftovers(Baseline Entries, Places &Where) : Where(Where) {
    for (BaselineEntry &Entry : Entries)
      ByName[{Entry.File, subjectOf(Entry.Message).str()}].push_back(
          std::move(Entry));
  }

  /// Takes what stands for \p F but for its wording: an entry about a pointer
  /// that it names, or one about each pointer that it lists.
  bool takeReworded(const Finding &F) {
    const BaselineEntry Own = toEntry(F, Where);
    SmallVector<StringRef> Pieces;
    StringRef(Own.Message).split(Pieces, '\'');
    bool Lists = false;
    for (size_t Index = 1; Index + 1 < Pieces.size(); Index += 2) {
      const StringRef Next = Pieces[Index + 1];
      const bool GoesOn = Next == ", " || Next.starts_with(" and ");
      const bool Found = take(F, ByName[{Own.File, Pieces[Index].str()}]);
      Lists |= GoesOn;
      if (Lists ? !Found || !GoesOn : Found)
        return Found;
    }
    return false;
  }

  Baseline rest() const {
    Baseline Rest;
    for (const Baseline &Those : llvm::make_second_range(ByName))
      llvm::append_range(Rest, Those);
    return Rest;
  }

private:
  bool take(const Finding &F, Baseline &Those) {
    // What takes all files to find is in no function, as it may once have been.
    const auto Found = llvm::find_if(Those, [&](const BaselineEntry &Entry) {
      return (F.Function.empty() || F.Function == Entry.Function) &&
             StringRef(Entry.Fingerprint)
                 .starts_with(hashAs(F, Entry.Function, Entry.Message, Where));
    });
    if (Found == Those.end())
      return false;
    Those.erase(Found);
    return true;
  }

  Places &Where;
  std::map<std::pair<std::string, std::string>, Baseline> ByName;
};

} // namespace

size_t takeKnown(std::vector<Finding> &Findings, Baseline &Known,
                 Places &Where) {
  llvm::StringSet<> Listed, Present;
  for (const Finding &F : Findings)
    Present.insert(F.Fingerprint);
  llvm::erase_if(Known, [&](const BaselineEntry &Entry) {
    return !Listed.insert(Entry.Fingerprint).second ||
           Present.contains(Entry.Fingerprint);
  });
  Leftovers Unmatched(std::move(Known), Where);
  const size_t All = Findings.size();
  llvm::erase_if(Findings, [&](const Finding &F) {
    return Listed.contains(F.Fingerprint) || Unmatched.takeReworded(F);
  });
  Known = Unmatched.rest();
  return All - Findings.size();
}

static constexpr std::pair<StringRef, std::string BaselineEntry::*> Fields[] = {
    {"check", &BaselineEntry::Check},
    {"file", &BaselineEntry::File},
    {"fingerprint", &BaselineEntry::Fingerprint},
    {"function", &BaselineEntry::Function},
    {"message", &BaselineEntry::Message}};

Error writeBaseline(StringRef Path, const Baseline &Entries) {
  std::multimap<StringRef, const BaselineEntry *> ByFile;
  for (const BaselineEntry &Entry : Entries)
    ByFile.emplace(Entry.File, &Entry);
  return replaceFile(Path, [&](raw_ostream &OS) {
    json::OStream Out(OS, /*IndentSize=*/2);
    Out.object([&] {
      Out.attributeArray("findings", [&] {
        for (const BaselineEntry *Entry : llvm::make_second_range(ByFile))
          Out.object([&] {
            for (const auto &[Key, Member] : Fields)
              Out.attribute(Key, Entry->*Member);
          });
      });
      Out.attribute("version", FormatVersion);
    });
    OS << "\n";
  });
}

static Expected<Baseline> parseBaseline(StringRef Text) {
  Expected<json::Value> Value = json::parse(readable(Text));
  if (!Value)
    return createStringError("not JSON: " + toString(Value.takeError()));
  const json::Object *Top = Value->getAsObject();
  std::optional<int64_t> Version =
      Top ? Top->getInteger("version") : std::nullopt;
  if (Version && *Version != FormatVersion)
    return createStringError("the baseline has version " + Twine(*Version) +
                             ", and this program reads version " +
                             Twine(FormatVersion));
  if (!Version || !Top->getArray("findings"))
    return createStringError(
        "not a baseline: it needs 'version' and 'findings'");
  Baseline Entries;
  for (const json::Value &Each : *Top->getArray("findings")) {
    BaselineEntry &Entry = Entries.emplace_back();
    if (const json::Object *Given = Each.getAsObject())
      for (const auto &[Key, Member] : Fields)
        Entry.*Member = Given->getString(Key).value_or("");
    if (Entry.Fingerprint.empty())
      return createStringError("finding " + Twine(Entries.size()) +
                               " has no 'fingerprint'");
  }
  return Entries;
}

Expected<Baseline> readBaseline(StringRef Path) {
  Expected<std::string> Text = readText(Path);
  if (!Text)
    return Text.takeError();
  Expected<Baseline> Entries = parseBaseline(*Text);
  if (!Entries)
    return llvm::createFileError(Path, Entries.takeError());
  return Entries;
}

} // namespace clang::tidy::d3d12::audit
