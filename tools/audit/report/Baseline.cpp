// Findings that a project already knows of.

#include "tools/audit/report/Baseline.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::d3d12::audit {

static constexpr int FormatVersion = 1;

void addFingerprints(MutableArrayRef<Finding> Findings, Places &Where) {
  llvm::StringMap<unsigned> Occurrences;
  for (Finding &F : Findings) {
    auto [Before, After] = Where.lineAround(F.Main.File, F.Main.Offset);
    std::string Line = (Before + After.split("//").first).str();
    // Visible ASCII is the same in every encoding.
    llvm::erase_if(Line, [](char C) { return C == ' ' || !llvm::isPrint(C); });
    std::string Hash = (Hasher() << F.Check << Where.relative(F.Main.File)
                                 << F.Function << F.Main.Text << Line)
                           .finish();
    F.Fingerprint = Hash + ":" + std::to_string(++Occurrences[Hash]);
  }
}

Error writeBaseline(StringRef Path, ArrayRef<Finding> Findings, Places &Where) {
  json::Array Entries;
  for (const Finding &F : Findings)
    Entries.push_back(
        json::Object{{"fingerprint", F.Fingerprint},
                     {"check", F.Check},
                     {"file", readable(Where.relative(F.Main.File))},
                     {"function", readable(F.Function)},
                     {"message", readable(F.Main.Text)}});
  return writeJSON(Path, json::Object{{"version", FormatVersion},
                                      {"findings", std::move(Entries)}});
}

static Expected<llvm::StringSet<>> parseBaseline(StringRef Text) {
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
  llvm::StringSet<> Fingerprints;
  for (auto [Index, Entry] : llvm::enumerate(*Top->getArray("findings"))) {
    const json::Object *Fields = Entry.getAsObject();
    auto Fingerprint = Fields ? Fields->getString("fingerprint") : std::nullopt;
    if (!Fingerprint)
      return createStringError("finding " + Twine(Index + 1) +
                               " has no 'fingerprint'");
    Fingerprints.insert(*Fingerprint);
  }
  return Fingerprints;
}

Expected<llvm::StringSet<>> readBaseline(StringRef Path) {
  Expected<std::string> Text = readText(Path);
  if (!Text)
    return Text.takeError();
  Expected<llvm::StringSet<>> Fingerprints = parseBaseline(*Text);
  if (!Fingerprints)
    return llvm::createFileError(Path, Fingerprints.takeError());
  return Fingerprints;
}

} // namespace clang::tidy::d3d12::audit
