#include "tools/audit/report/Reach.h"
#include "tools/audit/analysis/HeaderFilter.h"

namespace clang::tidy::d3d12::audit {

Reach::File &Reach::fileAt(StringRef Path) {
  File *&Known = ByPath[Path];
  if (!Known) {
    std::string Real = Files.canonical(Path);
    Known = &Read[readable(Where.relative(Real))];
    Known->Path = std::move(Real);
  }
  return *Known;
}

Reach::Reach(const Audit &Run, Snapshot &Files, Places &Where,
             std::function<CheckSet(StringRef)> ReportedOn)
    : Files(Files), Where(Where), ReportedOn(std::move(ReportedOn)) {
  auto ChecksOf = [](const Unit &U) {
    return U.Input.TextOnly ? CheckSet()
                            : enabledChecks("-d3d12-*", *U.Options.Checks);
  };
  auto IsLacking = [&](size_t Index) {
    const Unit &U = Run.units()[Index];
    return U.Selected ? Run.failure(Index).has_value() : ChecksOf(U).any();
  };
  // A source that was not analysed may define any function that it names.
  UnparsedText Lacking;
  for (const auto &[Index, U] : llvm::enumerate(Run.units())) {
    if (!IsLacking(Index))
      continue;
    IsWhole = false;
    for (const std::string &Path :
         llvm::concat<const std::string>(ArrayRef(U.Input.File), U.Input.Parts))
      if (Snapshot::Entry *Source = Files.find(Path))
        for (llvm::CachedHashStringRef Word : Source->words())
          Lacking.Words.insert(Word.val());
  }

  for (const auto &[Index, U] : llvm::enumerate(Run.units())) {
    const bool InDoubt =
        IsLacking(Index) ||
        llvm::any_of(Run.report(Index).Asked, [&](const auto &Question) {
          return Lacking.mayName(Question.second);
        });
    const CheckSet Checks = ChecksOf(U);
    const HeaderFilter Filter(U, Files);
    for (const Snapshot::Entry *Each : U.Scanned.UserFiles) {
      File &Facts = fileAt(Each->path());
      Facts.InDoubt |= InDoubt;
      if ((Checks & ~Facts.Checks).any() && Filter.passes(Facts.Path) &&
          !U.HiddenParts.contains(Facts.Path))
        Facts.Checks |= Checks;
    }
    for (const InactiveBlock &Block : U.Scanned.LeftOut.Blocks)
      fileAt(Block.File->path())
          .InactiveText.insert(
              Block.File->text().substr(Block.Offset, Block.Size));
  }
  for (const auto &[Body, Function] : Run.coverage())
    if (!Function.Cause.empty()) {
      fileAt(Body.File).UnfinishedFunctions.insert(Function.Name);
      IsWhole = false;
    }
}

bool Reach::covers(const BaselineEntry &Entry) const {
  const auto Found = Read.find(Entry.File);
  if (Found == Read.end())
    // In a partial run, the file may be one that is yet to be generated.
    return IsWhole && !Files.find(absolutePath(Entry.File, Where.root()));
  const File &Facts = Found->second;
  const StringRef Function = Entry.Function;
  // A finding that is in no function is the verdict of all files together.
  if (Facts.InDoubt || (Function.empty() && !IsWhole) ||
      Facts.UnfinishedFunctions.contains(
          Function.substr(Function.rfind(':') + 1)))
    return false;
  return contains(Facts.Checks & ReportedOn(Facts.Path), Entry.Check) &&
         llvm::none_of(Facts.InactiveText, [&](StringRef Text) {
           return Text.contains(subjectOf(Entry.Message));
         });
}

} // namespace clang::tidy::d3d12::audit
