// The setups that show that they are meant to run more than once.

#include "checks/model/Hints.h"
#include "checks/owners/Life.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::d3d12::vm {

/// An entry that makes nothing anew on its second call is meant to have one,
/// and so has it also after it has stopped halfway. A setup that says so may
/// well be the last call.
void Life::tryAgain(const Routine &Entry, const Turn &First) {
  const bool SetsUp =
      suggests(Code.spelling(Entry.Body.Spelling), Hint::Starts);
  const int Before = Full.Books.balance(), After = First.Best->Books.balance();
  auto IsHalfway = [&](const State &S) {
    return !S.HasEnded && (!SetsUp || !hasFailed(Entry, S)) &&
           S.Books.Doubts == Full.Books.Doubts && S.Books.balance() > Before &&
           S.Books.balance() < After;
  };
  const State *Halfway = llvm::find_if(First.Others, IsHalfway);
  if (Halfway == First.Others.end() ||
      (SetsUp && Entry.Body.Result != Function::Nothing) || runsOnce(Entry))
    return;
  const Turn Second = take(&Entry, *First.Best);
  if (!Second.Best || !Second.Faults.empty() || !Second.Released.empty() ||
      Second.Best->Books.Accounts.size() != First.Best->Books.Accounts.size())
    return;
  for (const Miscount &Fault : take(&Entry, *Halfway).Faults)
    if (Fault.Kind == Miscount::Lost && Fault.IsReplaced &&
        !Fault.Gained.empty() && Fault.Gained.front().Turn == First.Number)
      Found.push_back(Fault);
}

/// A cache that adds a reference for its caller when it makes an object must do
/// so too when it finds that object again. One that does neither only lends.
void Life::tryHit(const Routine &Entry, const Turn &First) {
  const State &Before = *First.Best;
  const Symbol Id = Before.Result.symbol();
  const auto Given = Before.Books.Accounts.find(Id);
  if (Given == Before.Books.Accounts.end() ||
      Given->second.Origin != Account::Obtained ||
      Runner.turnOf(Given->second.Gained) != First.Number)
    return;
  const auto Keepers =
      llvm::make_filter_range(Given->second.Homes, [&](const Home &Each) {
        return !Each.Dropped && Runner.isLasting(Each.Where);
      });
  if (!llvm::hasSingleElement(Keepers))
    return;
  const llvm::SaveAndRestore Matches(Runner.Matches, true);
  Turn Second = take(&Entry, Before);
  if (Second.Best)
    Second.Others.push_back(std::move(*Second.Best));
  llvm::erase_if(Second.Others,
                 [&](const State &S) { return S.Result.symbol() != Id; });
  if (Second.Others.empty() || llvm::any_of(Second.Others, [&](const State &S) {
        const Object Now = S.Objects.lookup(Id);
        return Now.IsEscaped ||
               Now.References != Before.Objects.lookup(Id).References;
      }))
    return;
  OwnsResults |= Given->second.Balance == 1;
  // What is read from a smart pointer is lent, whatever its count.
  if (Given->second.Balance != 2 ||
      (!Given->second.AddedThrough &&
       Before.Result.Keeper == Keepers.begin()->Where))
    return;
  Runner.reportAdded(Second.Others.front(), Miscount::OwnedOnlyIfNew, Id,
                     Keepers.begin()->Where);
  llvm::append_range(Found, std::exchange(Runner.Miscounts, {}));
}

/// A setter that counts what it is given is meant to be called again: with null
/// if it takes that, and with another object unless its callers say otherwise.
void Life::trySetter(const Routine &Setter) {
  if (Setter.Body.Parameters.size() != (Subject.Of ? 2 : 1) ||
      Setter.may(Effect::Makes | Effect::Releases) || runsOnce(Setter) ||
      suggests(Code.spelling(Setter.Body.Spelling), Hint::Starts))
    return;
  for (const Value &Next : {Value(), Runner.unknownArgument()}) {
    if (!Next.isNull() && !Setter.Uses.empty())
      return;
    const llvm::SaveAndRestore Chosen(Passed, llvm::ArrayRef(Next));
    Turn Again = take(&Setter, Full);
    Again.Expects = true;
    for (const Miscount &Fault : Again.Faults)
      if (Fault.Kind == Miscount::Lost && Fault.IsReplaced != Next.isNull() &&
          !Fault.Path.empty() && !Fault.Gained.empty() &&
          Fault.Gained.back().In == &Setter &&
          (Next.isNull() || Fault.Gained.front().At->is(ApiStep::AddRef)) &&
          !isLeftToOthers(Fault) && !mayBeEmptiedFirst(Fault, Again))
        return Found.push_back(Fault);
  }
}

/// A cache with a limit is meant to reach it.
void Life::tryEviction(const Routine &Filler) {
  if (!Runner.HasMetLimit || !Fills.count(&Filler))
    return;
  const llvm::SaveAndRestore Crowds(Runner.Crowds, true);
  Turn Again = take(&Filler, Full);
  Again.Expects = true;
  for (const Miscount &Fault : Again.Faults)
    if (Fault.isLeak() && Fault.At.front().At->Kind == Op::Erase &&
        !Fault.IsGuessed && isRealLoss(Fault, Again))
      Found.push_back(Fault);
}

void Life::tryRepeat(const Routine &Entry, const State &From) {
  Turn Again = take(&Entry, From);
  Again.Expects = true;
  for (const Miscount &Fault : Again.Faults)
    if (Fault.isLeak() && isRealLoss(Fault, Again))
      Found.push_back(Fault);
}

/// Whether it is sure to make nothing when it is called again with the same
/// arguments, or decides that by what it has stored the first time.
bool Life::actsOnDemand(const Routine &Filler) {
  llvm::SmallVector<Value> Same;
  for (size_t Left = Filler.Body.Parameters.size(); Left; --Left)
    Same.push_back(Runner.unknownArgument());
  const llvm::SaveAndRestore Chosen(Passed, llvm::ArrayRef(Same));
  const Turn First = take(&Filler, Fresh);
  if (!First.Best || First.Best->Books.balance() <= Fresh.Books.balance())
    return false;
  const Turn Second = take(&Filler, *First.Best);
  const auto Made = [](const State &S) {
    return std::pair(S.Books.Accounts.size(), S.Books.balance());
  };
  return (Second.Best && Second.Others.empty() && Second.Faults.empty() &&
          Made(*Second.Best) == Made(*First.Best)) ||
         llvm::any_of(Second.Chosen, [&](const Choice &Each) {
           return Each.Recalls &&
                  hasAny(Branches.passedBy(Each).Effects, Effect::Makes) &&
                  !Each.Branch->B;
         });
}

/// Such a setup makes its objects anew when it is given other arguments, or
/// once another entry has asked for that.
void Life::tryDemands(const Routine &Filler) {
  constexpr size_t MaxRequests = 4;
  if (!Fills.count(&Filler) || !actsOnDemand(Filler))
    return;
  tryRepeat(Filler, Full);
  size_t Requests = 0;
  for (const Routine *Other : Subject.Entries) {
    if (Fills.count(Other) || countsOwner(*Other) ||
        llvm::none_of(Filler.Body.Writes,
                      [&](Name Each) { return Other->Writes.mayHave(Each); }) ||
        Requests++ >= MaxRequests)
      continue;
    if (const Turn Asked = take(Other, Full);
        Asked.Best && Asked.Faults.empty() && !isGone(*Asked.Best))
      tryRepeat(Filler, *Asked.Best);
  }
}

} // namespace clang::tidy::d3d12::vm
