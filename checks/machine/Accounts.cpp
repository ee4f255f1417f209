// The entries in the ledger: who holds an object, and each AddRef and Release.

#include "checks/machine/Machine.h"

namespace clang::tidy::d3d12::vm {

Account &Machine::open(State &S, Symbol Object, Account::SortKind Sort) {
  Account &New = S.Books.Accounts[Object];
  New.Sort = Sort;
  New.Balance = 1;
  New.Gained = trail(depth());
  noteChange(S, Object);
  return New;
}

Account *Machine::accountFor(State &S, const Value &Held) {
  const Symbol Id = Held.symbol();
  if (Goal != Aim::Counts || !Id)
    return nullptr;
  if (S.Books.find(Id))
    return S.Books.exact(Id);
  const SymbolInfo &Info = W.symbol(Id);
  Account &New = S.Books.Accounts[Id];
  New.Origin = ((Info.Origin == SymbolInfo::Initial || W.isGiven(Id)) &&
                W.isLasting(Info.Home)) ||
                       (Info.Origin == SymbolInfo::Parameter && !IsDriven)
                   ? Account::Found
                   : Account::Lent;
  New.IsLost = S.find(Held) && S.find(Held)->IsEscaped;
  if (Held.Keeper)
    New.Homes.push_back({Held.Keeper});
  return S.Books.exact(Id);
}

void Machine::noteStore(State &S, Place To, const Value &New, uint8_t Frame) {
  constexpr size_t MaxHomes = 6;
  Account *Known = S.Books.exact(New.symbol());
  if (!Known)
    return;
  if (!isInSight(S, To))
    return S.Books.lose(New.Base);
  const bool Lasts = W.isLasting(To);
  if (!Lasts && (W[To].IsAlias || W[W.root(To)].IsAlias))
    return;
  for (const Home &Each : Known->Homes)
    if (Lasts && Each.Where == To && Each.Stored && Each.IsReplaced &&
        !Each.IsPaid)
      Known->Refilled = Each;
  llvm::erase_if(Known->Homes, [&](const Home &Each) {
    return Each.Where == To || (Known->Homes.size() > MaxHomes &&
                                Each.Dropped && &Each != Known->Homes.data());
  });
  Known->Homes.push_back({To, trail(Frame)});
}

/// The elements of a sequence move, so a name has to do for a place.
static Home *homeAt(Account &Object, Place Where, const World &W) {
  Home *Namesake = nullptr;
  for (Home &Each : Object.Homes) {
    if (Each.Where == Where)
      return &Each;
    if (!Each.Dropped && W.root(Each.Where) == W.root(Where) &&
        W.label(Each.Where) == W.label(Where))
      Namesake = &Each;
  }
  return Namesake;
}

void Machine::noteDrop(State &S, Place From, uint8_t Frame, bool IsReplaced) {
  const auto Found =
      S.Books.Accounts.empty() ? S.Memory.end() : S.Memory.find(From);
  Account *Known =
      Found == S.Memory.end() ? nullptr : S.Books.exact(Found->second.symbol());
  Home *Old = Known ? homeAt(*Known, From, W) : nullptr;
  if (!Old)
    return;
  Old->Dropped = trail(Frame);
  Old->IsReplaced = IsReplaced;
  if (Known->Balance > 0 && W.isLasting(From))
    S.History = llvm::hash_combine(S.History, Frames.back().At);
}

void Machine::noteDrops(State &S, Place Whole, uint8_t Frame) {
  if (!S.Books.Accounts.empty())
    Memory(W, S).forEach(
        Whole, 0, [&](Place Each, const Value &) { noteDrop(S, Each, Frame); });
}

void Machine::noteAddRef(State &S, const Value &Held) {
  noteChange(S, Held.symbol());
  Account *Known = S.Books.exact(Held.symbol());
  if (!Known)
    return;
  if (!Known->Gained)
    Known->Gained = trail(depth());
  if (!Frames.back().At->is(ApiStep::AddRef))
    return;
  Known->Added = trail(Held.From ? Held.Frame : depth());
  Known->AddedThrough = Held.Keeper ? Held.Keeper : Held.From;
}

void Machine::notePayment(State &S, const Value &Held, Place Through) {
  Account *Known = Through ? S.Books.exact(Held.symbol()) : nullptr;
  if (Home *Payer = Known ? homeAt(*Known, Through, W) : nullptr)
    Payer->IsPaid = true;
}

void Machine::noteRelease(State &S, const Value &Held) {
  noteChange(S, Held.symbol());
  Account *Known = S.Books.exact(Held.symbol());
  if (!Known)
    return;
  Known->Released = trail(Held.From ? Held.Frame : depth());
  // A smart pointer pays for itself alone.
  notePayment(S, Held, Held.From);
  notePayment(S, Held, W[Held.From].IsSmart ? 0 : Held.Keeper);
  if (Known->Unloaded)
    miscount(S, Miscount::OutlivesLibrary, Held).At = Trails[Known->Unloaded];
}

void Machine::credit(State &S, const Value &Held) {
  if (Goal != Aim::Counts)
    return;
  if (const Object *Known = S.find(Held); Known && Known->IsDead)
    use(S, Held);
  if (Account *Known = accountFor(S, Held)) {
    ++Known->Balance;
    noteAddRef(S, Held);
  }
}

/// A release for which no reference is left.
void Machine::overdraw(State &S, const Value &Held) {
  noteChange(S, Held.symbol());
  const Account *Known = S.Books.exact(Held.symbol());
  if (Known && !Known->IsProbed && Known->Sort != Account::Memory &&
      (S.Books.IsHandled || !S.Books.MayHaveQuit))
    miscount(S, Miscount::ReleasedAgain, Held);
  S.Books.lose(Held.symbol());
}

void Machine::debit(State &S, const Value &Held, bool ByHand) {
  Account *Known = ByHand ? accountFor(S, Held) : S.Books.exact(Held.symbol());
  if (Known && Known->Balance > 0) {
    --Known->Balance;
    Known->ByHand = ByHand && !IsAutomatic;
    return noteRelease(S, Held);
  }
  // It may be another pointer to an object that came from outside, or pay for
  // another interface of a stranger's.
  const bool IsStrangers = !Known || Known->Origin == Account::Lent;
  if (ByHand && (IsStrangers || Known->Origin == Account::Found))
    S.Books.loseEach([&](const Account &Each) {
      return Each.Balance > 0 &&
             (Each.Origin != Account::Obtained ||
              (IsStrangers && Each.Twin && Each.Twin == Held.symbol()));
    });
  if (!Known)
    return;
  // Others may have references too, but this place had only the one.
  if (const Home *Payer = homeAt(*Known, Held.Keeper, W);
      Payer && Payer->IsPaid && Payer->Stored && Known->Added)
    return overdraw(S, Held);
  if (Known->Origin == Account::Lent)
    return S.Books.lose(Held.Base);
  if (Known->Origin == Account::Found) {
    // How many it owns may depend on what a guess or a loop goes by.
    Known->Origin = Account::Obtained;
    Known->Guess = &Frames.back().In->Body.Code.front();
    Known->IsProbed |= !S.Loops.empty();
    return noteRelease(S, Held);
  }
  // QueryInterface most often gives the same object, which has one count.
  for (auto &[Id, Other] : S.Books.Accounts)
    if ((Id == Known->Twin || Other.Twin == Held.Base) &&
        Other.Origin == Account::Obtained &&
        (Other.IsLost || Other.Balance > 0)) {
      S.Books.lose(Id);
      return S.Books.lose(Held.Base);
    }
  overdraw(S, Held);
}

} // namespace clang::tidy::d3d12::vm
