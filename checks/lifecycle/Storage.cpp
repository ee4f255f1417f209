// The faults that show when all that happens to a field or global is known.

#include "checks/lifecycle/Storage.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/SetVector.h"

namespace clang::tidy::d3d12 {

void StorageTable::merge(const StorageTable &Other) {
  for (const auto &[Key, From] : Other.Storage) {
    auto [It, IsNew] = Storage.try_emplace(Key, From);
    StorageFacts &To = It->second;
    if (IsNew)
      continue;
    To.Flags |= From.Flags;
    // A file that only sets a flag does not say of what.
    if (To.Name.empty())
      std::tie(To.Name, To.Owner, To.OpenClass, To.Declared) =
          std::tie(From.Name, From.Owner, From.OpenClass, From.Declared);
    else if (!From.Name.empty())
      To.Declared = std::min(To.Declared, From.Declared);
    for (auto List : {&StorageFacts::Filled, &StorageFacts::Released,
                      &StorageFacts::ReleasedByAlias, &StorageFacts::Nulled,
                      &StorageFacts::Dropped, &StorageFacts::FilledAndShown,
                      &StorageFacts::FilledUnsure})
      llvm::append_range(To.*List, From.*List);
    for (auto Set : {&StorageFacts::Routes, &StorageFacts::Givers,
                     &StorageFacts::BorrowsFrom, &StorageFacts::TakesFrom,
                     &StorageFacts::ReadFrom, &StorageFacts::LendsTo,
                     &StorageFacts::OverwrittenBy, &StorageFacts::GivenTo,
                     &StorageFacts::ViewOf})
      llvm::set_union(To.*Set, From.*Set);
  }
  for (const auto &[Callee, Calls] : Other.OwnerCalls)
    OwnerCalls[Callee].insert(Calls.begin(), Calls.end());
  for (const auto &[Key, From] : Other.Owners) {
    llvm::append_range(Owners[Key].Teardowns, From.Teardowns);
    llvm::append_range(Owners[Key].Candidates, From.Candidates);
    Owners[Key].Incomplete |= From.Incomplete;
  }
}

void StorageTable::noteUnread(
    llvm::function_ref<bool(const std::string &)> IsNamed) {
  for (StorageFacts &Facts : llvm::make_second_range(Storage))
    if (IsNamed(Facts.Name) || IsNamed(Facts.OpenClass))
      Facts.Flags |= StorageFacts::Unread | StorageFacts::Moved |
                     StorageFacts::FilledUnknown;
}

bool StorageTable::anyBorrower(
    const StorageFacts &Facts,
    llvm::function_ref<bool(const StorageFacts *)> Holds) const {
  llvm::SetVector<const StorageFacts *> Holders;
  Holders.insert(&Facts);
  for (size_t Index = 0; Index != Holders.size(); ++Index)
    for (const std::string &Key : Holders[Index]->LendsTo) {
      if (Key.empty() && Holds(nullptr))
        return true;
      // A passage that nothing comes out of has no entry.
      const auto Other = Storage.find(Key);
      if (Other == Storage.end())
        continue;
      if (Holds(&Other->second))
        return true;
      Holders.insert(&Other->second);
    }
  return false;
}

std::vector<const StorageFacts *>
StorageTable::withGivers(const StorageFacts &Facts) const {
  llvm::SetVector<const StorageFacts *> Holders;
  Holders.insert(&Facts);
  for (size_t Index = 0; Index != Holders.size(); ++Index)
    for (const std::string &Key : Holders[Index]->TakesFrom)
      if (const auto Giver = Storage.find(Key); Giver != Storage.end())
        Holders.insert(&Giver->second);
  return {Holders.begin(), Holders.end()};
}

bool StorageTable::mayHandOver(const StorageFacts &Facts,
                               StorageFacts::Flag Doubtful) const {
  const StorageFacts::Flag Ends = StorageFacts::Moved | StorageFacts::Opaque |
                                  flagIf(Facts.Released.empty(), Doubtful);
  return llvm::any_of(withGivers(Facts), [&](const StorageFacts *Each) {
    return anyBorrower(*Each, [&](const StorageFacts *Other) {
      if (Each != &Facts && Other == &Facts)
        return false;
      return !Other || !Other->Released.empty() || Other->is(Ends) ||
             (Other->is(StorageFacts::Outside) &&
              !Other->is(StorageFacts::Called));
    });
  });
}

Finding rawOwnership(StringRef Name, const Position &Declared,
                     const std::string &Key) {
  return {Check::RawOwnership,
          Declared,
          quoted(Name) + " owns a COM reference through a raw pointer",
          {},
          Key};
}

static const Note &first(const std::vector<Note> &Notes) {
  return *llvm::min_element(
      Notes, [](const Note &A, const Note &B) { return A.Where < B.Where; });
}

/// A function that takes its owner down, if all that do are in sight.
static const Note *teardownOf(const StorageTable &Table,
                              const StorageFacts &Facts, bool WholeProject) {
  const auto Found = Table.Owners.find(Facts.Owner);
  if (Found == Table.Owners.end())
    return nullptr;
  const OwnerFacts &Owner = Found->second;
  const bool IsStatic = Facts.isGlobal() && !Facts.is(StorageFacts::Shared);
  if (!Owner.Teardowns.empty())
    return WholeProject || IsStatic || !Owner.Incomplete
               ? &first(Owner.Teardowns)
               : nullptr;
  return WholeProject && !Owner.Candidates.empty() &&
                 !Facts.is(StorageFacts::Untyped)
             ? &first(Owner.Candidates)
             : nullptr;
}

/// Whether it is never released, though the teardown releases others of its
/// owner's that have all its \p Dealings.
static bool isLikeSiblings(const StorageTable &Table, const StorageFacts &Facts,
                           std::set<std::string> StorageFacts::*Dealings) {
  if (!Facts.Released.empty() || (Facts.*Dealings).empty())
    return false;
  auto IsTeardown = [](const Note &Release) {
    return isTeardownName(Release.Text);
  };
  std::set<std::string> Theirs;
  for (const StorageFacts &Other : llvm::make_second_range(Table.Storage))
    if (Other.Owner == Facts.Owner && llvm::any_of(Other.Released, IsTeardown))
      llvm::set_union(Theirs, Other.*Dealings);
  return llvm::set_is_subset(Facts.*Dealings, Theirs);
}

/// Where it is sure to get a reference, or else where its siblings say so.
static const std::vector<Note> &
fillsOf(const StorageTable &Table, const StorageFacts &Facts, bool IsLent) {
  if (!Facts.Filled.empty())
    return Facts.Filled;
  if (isLikeSiblings(Table, Facts, &StorageFacts::Givers))
    return Facts.FilledUnsure;
  return IsLent ? Facts.FilledAndShown : Facts.Filled;
}

static void findLeaks(const StorageTable &Table, const std::string &Key,
                      bool WholeProject, std::vector<Finding> &Findings) {
  const StorageFacts &Facts = Table.Storage.at(Key);
  const bool IsLent = !Facts.is(StorageFacts::Strays) &&
                      isLikeSiblings(Table, Facts, &StorageFacts::Routes);
  const std::vector<Note> &Filled = fillsOf(Table, Facts, IsLent);
  if (Filled.empty())
    return;
  const bool IsHandle = Facts.is(StorageFacts::Handle);
  const Check Which = IsHandle ? Check::HandleLeak : Check::MissingRelease;
  const std::string Name = quoted(Facts.Name),
                    Verb = IsHandle ? "closed" : "released";
  const bool Escapes =
      (Facts.is(StorageFacts::Moved) && !IsLent) || Table.mayHandOver(Facts) ||
      (Facts.is(StorageFacts::ForOthers) && !Facts.LendsTo.empty());
  // A teardown may only have shown its owner to code that cannot name it.
  const bool IsTornDown =
      Facts.is(StorageFacts::TornDown) &&
      !(WholeProject && !Facts.is(StorageFacts::Moved) &&
        Facts.Released.empty() && Facts.ReleasedByAlias.empty());
  const bool Kept = !Escapes && !IsTornDown;

  const bool OnlyOwns =
      !Facts.is(StorageFacts::MayBorrow) && Facts.BorrowsFrom.empty();
  std::vector<Note> Losses = Escapes ? std::vector<Note>() : Facts.Dropped;
  if (Kept)
    llvm::append_range(Losses, Facts.Nulled);
  if (OnlyOwns && !Losses.empty()) {
    for (const Note &Loss : Losses)
      Findings.push_back(
          {Which,
           Loss.Where,
           (Twine(Name) + " " + Loss.Text + " without being " + Verb).str(),
           {first(Filled)},
           Key});
    return;
  }
  if (!Kept)
    return;

  // A batch that is never released only borrows.
  if (Facts.is(StorageFacts::Batch) && Facts.Released.empty())
    return;
  const Note *Teardown = teardownOf(Table, Facts, WholeProject);
  if (!Teardown && !Facts.is(StorageFacts::Local) &&
      !(WholeProject &&
        !Facts.is(StorageFacts::Emptied | StorageFacts::Untyped)))
    return;
  Finding New{Which,
              first(Filled).Where,
              Name + (Facts.Released.empty() ? " is never " + Verb
                      : Teardown || Facts.is(StorageFacts::Local)
                          ? " is left out of teardown"
                          : " is " + Verb + " only when it is replaced"),
              {},
              Key};
  if (Facts.is(StorageFacts::Brief) && Facts.Released.empty()) {
    New.Text = Name + " is not " + Verb + " on every path";
    New.Does = Harm::LeaksOnFailure;
  }
  if (Teardown)
    New.Notes.push_back(
        {Teardown->Where, quoted(Teardown->Text) + " leaves it out"});
  Findings.push_back(std::move(New));
}

static void findOverReleases(const StorageTable &Table, const std::string &Key,
                             std::vector<Finding> &Findings) {
  const StorageFacts &Facts = Table.Storage.at(Key);
  if (Facts.Released.empty() || Facts.is(StorageFacts::Unread))
    return;
  const std::string Name = quoted(Facts.Name);
  for (const Note &Release : Facts.ReleasedByAlias)
    Findings.push_back(
        {Check::OverRelease,
         Release.Where,
         Name + " is released through a borrowed copy, and still points to the "
                "object",
         {{first(Facts.Released).Where, "it is released again here"}},
         Key});

  if (!Facts.Filled.empty() ||
      Facts.is(StorageFacts::FilledUnknown | StorageFacts::Owns))
    return;
  std::string Lender =
      Facts.is(StorageFacts::FilledFromSmart)  ? "a smart pointer"
      : Facts.is(StorageFacts::FilledFromHook) ? "the caller of a hook"
                                               : "";
  for (const std::string &From : Facts.BorrowsFrom) {
    const auto Other = Table.Storage.find(From);
    // A lender that is never released may have handed its reference over.
    if (From == Key || Other == Table.Storage.end() ||
        !(Other->second.is(StorageFacts::Smart) ||
          !Other->second.Released.empty()))
      return;
    Lender = quoted(Other->second.Name);
  }
  if (!Lender.empty())
    for (const Note &Release : Facts.Released)
      Findings.push_back(
          {Check::OverRelease,
           Release.Where,
           (Twine(Name) + " is released, but only borrows from " + Lender)
               .str(),
           {},
           Key});
}

void judgeStorage(const StorageTable &Table, const std::string &Key,
                  bool WholeProject, std::vector<Finding> &Findings) {
  const StorageFacts &Facts = Table.Storage.at(Key);
  if (Facts.is(StorageFacts::Smart))
    return;
  if (Facts.is(StorageFacts::Rewritable) && Facts.is(StorageFacts::Owns))
    Findings.push_back(rawOwnership(Facts.Name, Facts.Declared, Key));
  findLeaks(Table, Key, WholeProject, Findings);
  findOverReleases(Table, Key, Findings);
}

} // namespace clang::tidy::d3d12
