// The calls that are about the owner itself: its own count, its copies, and its
// end beside other owners.

#include "checks/owners/Life.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::d3d12::vm {

const Routine *Life::ownMethod(llvm::StringRef Spelling) const {
  return Code.method(Subject.Of, hashOf(Spelling));
}

/// What the owner's own AddRef() adds to other objects, its Release() must take
/// back, and no more.
void Life::tryCounting() {
  State Now = Full;
  for (const Routine *Body : {ownMethod("AddRef"), ownMethod("Release")}) {
    Turn Made = Body ? take(Body, Now) : Turn();
    if (!Made.Best || !Made.Others.empty())
      return;
    Now = std::move(*Made.Best);
  }
  for (const auto &[Id, Each] : Now.Books.Accounts)
    if (Each.isOwed() && !Each.Guess && !isGone(Now) &&
        Runner.turnOf(Each.Added) >= Runner.Turn - 1 &&
        Each.Balance > Full.Books.Accounts.lookup(Id).Balance)
      Runner.reportAdded(Now, Miscount::Surplus, Id, Each.AddedThrough);
  llvm::append_range(Found, std::exchange(Runner.Miscounts, {}));
  if (!isGone(Now) && Now.Books.balance() < Full.Books.balance())
    llvm::copy_if(take(ownMethod("Release"), Now).Faults,
                  std::back_inserter(Found), [](const Miscount &Each) {
                    return Each.Kind == Miscount::ReleasedAgain &&
                           !Each.Gained.empty();
                  });
}

/// The Release() that deletes the owner must not go on to read its count, nor
/// release what the destructor does.
void Life::tryLastRelease() {
  const Routine *Release = ownMethod("Release");
  if (!Release || !ownMethod("AddRef"))
    return;
  State Now = Fresh;
  Now.Books.Accounts[Self.Base].Sort = Account::SelfCounting;
  for (Miscount &Fault : take(Release, Now).Faults)
    if (Fault.Kind == Miscount::UsedAfterRelease && Fault.Object == Self.Base) {
      Fault.Subject = "this";
      Found.push_back(Fault);
    } else if (Fault.Kind == Miscount::ReleasedAgain && !Fault.Gained.empty()) {
      Found.push_back(Fault);
    }
}

/// The owners that it has lent to, or borrowed from, end after it.
void Life::tryNeighbours() {
  if (!Subject.Of || Full.Books.Accounts.empty())
    return;
  Turn End = take(nullptr, Full);
  if (!End.Best || !End.Faults.empty())
    return;
  Runner.collectUnfunded(*End.Best, anyMember());
  Runner.collectBorrowers(*End.Best, anyMember());
  llvm::append_range(Found, std::exchange(Runner.Miscounts, {}));
}

/// Makes another owner in \p S, as full as the first if it \p Fills.
std::optional<Value> Life::addTwin(State &S, const Routine *Constructor,
                                   bool Fills) {
  const llvm::SaveAndRestore Second(Self, Runner.newObject(S, *Subject.Of));
  Runner.presume(S, Self, Value::Zeroed);
  for (const Routine *Each :
       llvm::concat<const Routine *const>(Routines{Constructor}, Fillers)) {
    if (!Each || !Fills)
      continue;
    Turn Made = take(Each, S);
    if (!Made.Best || !Made.Faults.empty())
      return std::nullopt;
    S = std::move(*Made.Best);
  }
  return Self;
}

/// An owner whose destructor releases all that it has must do so once, also
/// after it has been copied or moved, and after it has been assigned to.
void Life::tryCopier(const Routine &Copier, const Routine *Constructor) {
  State Now = Full;
  const Value Source = Self;
  const std::optional<Value> Target = addTwin(
      Now, Constructor, Code.spelling(Copier.Body.Spelling) == "operator=");
  if (!Target)
    return;
  for (const auto &[Entry, On] :
       {std::pair<const Routine *, Value>{&Copier, *Target},
        {nullptr, *Target},
        {nullptr, Source}}) {
    const llvm::SaveAndRestore Which(Self, On);
    const llvm::SaveAndRestore From(Passed, llvm::ArrayRef(Source));
    Turn Made = take(Entry, Now);
    for (Miscount &Fault : Made.Faults)
      if (Fault.Kind <= Miscount::ReleasedAgain && !Fault.Gained.empty() &&
          !Fault.Path.empty()) {
        Fault.Copier = Entry ? nullptr : &Copier;
        Found.push_back(Fault);
      }
    if (!Made.Best)
      return;
    Now = std::move(*Made.Best);
  }
}

void Life::tryCopiers(const Routine *Constructor) {
  const Turn &Alone = Tried[nullptr];
  if (Alone.Best && Alone.Faults.empty() && !Alone.Untouched &&
      !(Constructor && Constructor->Body.Role == Function::Factory))
    for (const Routine *Each : Subject.Copiers)
      tryCopier(*Each, Constructor);
}

} // namespace clang::tidy::d3d12::vm
