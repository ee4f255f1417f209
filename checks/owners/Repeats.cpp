// The setups that show that they are meant to run more than once.

#include "checks/owners/Life.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::d3d12::vm {

/// An entry that makes nothing anew on its second call is meant to have one,
/// and so has it also after it has stopped halfway without saying so.
void Life::tryAgain(const Routine &Entry, const Turn &First) {
  const int Before = Full.Books.balance(), After = First.Best->Books.balance();
  auto IsHalfway = [&](const State &S) {
    return !hasFailed(Entry, S) && S.Books.Doubts == Full.Books.Doubts &&
           S.Books.balance() > Before && S.Books.balance() < After;
  };
  const State *Halfway = llvm::find_if(First.Others, IsHalfway);
  if (Halfway == First.Others.end() || Entry.Body.Result != Function::Nothing ||
      runsOnce(Entry))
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

void Life::tryRepeat(const Routine &Entry, const State &From) {
  Turn Again = take(&Entry, From);
  Again.Expects = true;
  for (const Miscount &Fault : Again.Faults)
    if (Fault.isLeak() && isRealLoss(Fault, Again))
      Found.push_back(Fault);
}

/// Whether it is sure to make nothing when it is called again with the same
/// arguments.
bool Life::actsOnDemand(const Routine &Filler) {
  llvm::SmallVector<Value> Same;
  for (size_t Left = Filler.Body.Parameters.size(); Left; --Left)
    Same.push_back(Runner.unknownArgument());
  const llvm::SaveAndRestore Chosen(Passed, llvm::ArrayRef(Same));
  const Turn First = take(&Filler, Fresh);
  if (!First.Best || First.Best->Books.balance() <= Fresh.Books.balance())
    return false;
  const Turn Second = take(&Filler, *First.Best);
  const auto Made = [](const State &S) { return S.Books.Accounts.size(); };
  return Second.Best && Second.Others.empty() && Second.Faults.empty() &&
         Made(*Second.Best) == Made(*First.Best);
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
