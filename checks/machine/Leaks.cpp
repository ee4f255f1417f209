// The machine's record of a miscount, and the search for what nothing leads to.

#include "checks/machine/Machine.h"
#include "checks/machine/Reach.h"

namespace clang::tidy::d3d12::vm {

Trail Machine::trail(uint8_t Frame) {
  Story &New = Trails.emplace_back(Story{siteIn(Frame)});
  for (size_t Index = std::min<size_t>(Frame, depth()); Index--;)
    if (!Frames[Index].In->Body.IsImplicit && Frames[Index].At != New.back().At)
      New.push_back(siteIn(Index));
  return Trails.size() - 1;
}

llvm::SmallVector<AccessPath, 1> Machine::pathsTo(const Account &Object) const {
  llvm::SmallVector<AccessPath, 1> Paths;
  for (const Home &Each : Object.Homes)
    if (AccessPath Path = W.pathOf(Each.Where);
        !Path.empty() && !llvm::is_contained(Paths, Path))
      Paths.push_back(std::move(Path));
  return Paths;
}

std::map<Name, const Routine *> Machine::danglers(const State &S) const {
  std::map<Name, const Routine *> Found;
  for (const auto &[Id, Each] : S.Books.Accounts)
    if (!Each.IsLost && S.Objects.lookup(Id).IsDead)
      for (const Home &Held : Each.Homes)
        if (!Held.Dropped && W.isLasting(Held.Where)) {
          const Routine *Own =
              Held.Stored && turnOf(Held.Stored) == turnOf(Each.Released)
                  ? Trails[Held.Stored].back().In
                  : nullptr;
          // Namesakes have one only if they agree.
          const auto Entry = Found.try_emplace(W.label(Held.Where), Own).first;
          Entry->second = Entry->second == Own ? Own : nullptr;
        }
  return Found;
}

Miscount &Machine::miscount(State &S, Miscount::FaultKind Kind, Symbol Object,
                            Place Subject, Trail At) {
  Miscount &New = Miscounts.emplace_back(Miscount{Kind, Object});
  New.Subject = W.spell(W.named(Subject));
  // An array from `new` is named by its pointer.
  if (const PlaceInfo &Around = W[W[Subject].Parent];
      W.named(Subject) != Subject && Around.Kind == PlaceInfo::Pointee &&
      W.symbol(Around.Base).Origin == SymbolInfo::Made && !New.Subject.empty())
    New.Subject += "[" + std::to_string(W[Subject].Index) + "]";
  New.Labels.push_back(W.label(W.named(Subject)));
  New.Path = W.pathOf(Subject);
  New.IsSmart = W[Subject].IsSmart;
  New.At = Trails[At];
  New.Failure = Trails[S.Books.Failure];
  New.IsDeviceLost = S.Books.IsDeviceLost;
  if (const Account *Known = S.Books.find(Object)) {
    New.Sort = Known->Sort;
    New.MayBeNull = Known->MayBeNull;
    New.WasReturned = Known->WasReturned;
    New.IsGuessed = Known->Guess;
    New.WasUsed = Known->UsedIn == Turn;
    New.Gained = Trails[Known->Gained];
    New.Earlier = Trails[Known->Released];
    New.Paths = pathsTo(*Known);
    for (const Home &Each : Known->Homes)
      New.Labels.push_back(W.label(Each.Where));
    for (const Site &Call : New.Gained)
      New.Labels.push_back(Call.In->Body.Spelling);
  }
  return New;
}

Miscount &Machine::miscount(State &S, Miscount::FaultKind Kind,
                            const Value &Held) {
  const Place Subject =
      Held.Keeper && !W[Held.From].IsSmart ? Held.Keeper : Held.From;
  const Trail At = trail(Held.From ? Held.Frame : depth());
  Miscount &New = miscount(S, Kind, Held.symbol(), Subject, At);
  if (Subject != Held.From) {
    New.Alias = W.spell(Held.From);
    New.Labels.push_back(W.label(Held.From));
  }
  return New;
}

/// The place that was most likely meant to release it: one that has not, a
/// field sooner than a local, one that still had it at the \p Failure, the last
/// to hold it, and the first to get it.
const Home *Machine::blamed(const Account &Object, Trail Failure) const {
  auto Rank = [&](const Home &Each) {
    const bool IsUnpaid = !Each.IsPaid;
    return std::tuple(IsUnpaid, W.isLasting(Each.Where),
                      Failure && !W.isLasting(Each.Where) && !Each.IsReplaced &&
                          Each.Dropped > Failure,
                      Each.Where == Object.AddedThrough ||
                          W.root(Each.Where) == Each.Where);
  };
  auto IsLater = [&](const Home &Each, const Home &Other) {
    const Site &Own = Trails[Each.Dropped].front(),
               &Old = Trails[Other.Dropped].front();
    return Each.Dropped > Other.Dropped &&
           (W.isLasting(Each.Where) ? Own.At != Old.At : Own.In != Old.In);
  };
  const Home *Best = nullptr;
  for (const Home &Each : Object.Homes)
    if (Each.Dropped && (!Best || Rank(*Best) < Rank(Each) ||
                         (Rank(*Best) == Rank(Each) && IsLater(Each, *Best))))
      Best = &Each;
  return Best;
}

void Machine::reportLeak(State &S, Symbol Object) {
  const Account &Known = *S.Books.find(Object);
  const Home &Blamed = *blamed(Known, S.Books.Failure);
  const Home &Last =
      Blamed.IsPaid && Known.Refilled.Where ? Known.Refilled : Blamed;
  const bool IsSurplus =
      &Last != &Known.Refilled && Known.Added && Known.Released &&
      W.label(Known.AddedThrough) &&
      (Last.IsPaid || W.label(Last.Where) != W.label(Known.AddedThrough)) &&
      (Last.IsPaid ||
       W.isLasting(Last.Where) == W.isLasting(Known.AddedThrough));
  // A reference to a stranger's object may be meant for the stranger.
  if (Known.Origin != Account::Obtained && !W.isLasting(Last.Where))
    return;
  Miscount &New =
      IsSurplus ? miscount(S, Miscount::Surplus, Object, Known.AddedThrough,
                           Known.Added)
      : Last.IsPaid && !Known.isBlock() && Last.Stored
          ? miscount(S, Miscount::Surplus, Object, Last.Where, Last.Stored)
          : miscount(S, Miscount::Lost, Object, Last.Where, Last.Dropped);
  New.Earlier = Trails[Last.Stored ? Last.Stored : Known.Gained];
  New.IsReplaced = Last.IsReplaced;
}

/// Whether a callee has added a reference for its own pointer, and the local
/// that had the first one is gone.
bool Machine::hasTooFewHolders(State &S, Symbol Object) {
  const Account &Known = *S.Books.find(Object);
  const Home *Last = blamed(Known);
  if (Known.Sort != Account::Reference || Known.Origin != Account::Obtained ||
      Known.Twin || !Known.Added || !Last || Last->IsPaid ||
      W.isLasting(Last->Where) ||
      Trails[Known.Added].front().In == Trails[Last->Dropped].front().In)
    return false;
  return Known.Balance > (S.Result.Base == Object) +
                             llvm::count_if(llvm::make_second_range(S.Memory),
                                            [&](const Value &Held) {
                                              return Held.symbol() == Object;
                                            });
}

void Machine::collectLeaks(State &S, const Value &Kept) {
  llvm::SmallVector<Symbol> Suspects;
  for (const auto &[Id, Each] : S.Books.Accounts)
    if (Each.isOwed() && blamed(Each) &&
        !Numbers(W, S).settle({Value::Number, Id}).isNull() &&
        (Each.isBlock() || Each.Added ||
         llvm::all_of(Each.Homes, std::mem_fn(&Home::Dropped))))
      Suspects.push_back(Id);
  if (Suspects.empty() || S.HasEnded)
    return;
  llvm::sort(Suspects);
  const Reach Graph(W, S);
  llvm::SetVector<Symbol> Live =
      Graph.from({0, W.objectAt(Kept), W.objectAt(S.Result)});
  // A block stands for all that it holds.
  for (const bool OfBlocks : {true, false})
    for (const Symbol Id : Suspects) {
      const Account &Each = *S.Books.find(Id);
      if (Each.isBlock() != OfBlocks || Each.IsLost ||
          (Live.contains(Id) && !hasTooFewHolders(S, Id)))
        continue;
      const llvm::SetVector<Symbol> Within = Graph.from(Id);
      if (!OfBlocks || Each.Sort == Account::SelfCounting ||
          llvm::any_of(Within, [&](Symbol Part) {
            const Account *Own = S.Books.exact(Part);
            return Own && Own->isOwed() && !Own->isBlock() &&
                   !Live.contains(Part);
          }))
        reportLeak(S, Id);
      S.Books.find(Id)->IsLost = true;
      for (const Symbol Part : Within)
        if (Account *Own = Live.insert(Part) ? S.Books.find(Part) : nullptr)
          Own->IsLost = true;
    }
}

} // namespace clang::tidy::d3d12::vm
