// The references that the code in sight owns, on one path.

#ifndef D3D12_TIDY_MACHINE_LEDGER_H
#define D3D12_TIDY_MACHINE_LEDGER_H

#include "checks/machine/World.h"

namespace clang::tidy::d3d12::vm {

/// The calls that lead to an instruction, by the machine's number for them.
/// Later ones have higher numbers, and zero is none.
using Trail = uint32_t;

/// A named place that has held an object.
struct Home {
  Place Where = 0;
  Trail Stored = 0, Dropped = 0;
  /// A reference was released through it.
  bool IsPaid = false;
  /// What dropped the object put another in its place.
  bool IsReplaced = false;
};

/// What the code in sight owes for one object.
struct Account {
  enum SortKind : uint8_t {
    Reference,
    Handle,
    /// From `new`, with room for references.
    Holder,
    /// The same from `malloc`.
    Memory,
    /// A COM object of the user's own class, whose count is one of its fields.
    SelfCounting,
  };
  enum OriginKind : uint8_t {
    Obtained, ///< In this run, so that all its references are accounted for.
    Found,    ///< In storage, or in an argument, that may own one more.
    Lent,     ///< From a stranger, who may or may not have given one more.
  };
  SortKind Sort = Reference;
  OriginKind Origin = Obtained;
  /// The releases that are due.
  int Balance = 0;
  /// Something that was not followed may have changed that.
  bool IsLost = false;
  /// The code reads the count, and so may know of references that are not seen.
  bool IsProbed = false;
  bool KeepsDeviceAlive = false;
  /// The last release was not a smart pointer's.
  bool ByHand = false;
  /// It is a blob of messages, or what a slot is bound to.
  bool MayBeNull = false;
  /// The call of a driver that obtained it has also given it to the caller.
  bool WasReturned = false;
  /// The object that QueryInterface gave it for, and the library of its code.
  Symbol Twin = 0, Library = 0;
  /// The guess on which the balance depends.
  const Instruction *Guess = nullptr;
  /// The last call of a driver that has called a method of it.
  unsigned UsedIn = 0;
  Trail Gained = 0, Added = 0, Released = 0, Unloaded = 0;
  Place AddedThrough = 0;
  /// A field that was given the object again while it had not released it.
  Home Refilled;
  llvm::SmallVector<Home, 2> Homes;

  bool isBlock() const { return Sort >= Holder; }
  bool isOwed() const { return !IsLost && Balance > 0; }
};

struct Ledger {
  /// The instructions after Branch and before End run only because of a guess.
  struct Guessed {
    const Instruction *Branch = nullptr, *End = nullptr;
    uint8_t Frame = 0;
    /// The pointer that it tests for null, if it does.
    Symbol Tested = 0;
  };

  llvm::DenseMap<Symbol, Account> Accounts;
  /// The places whose address unseen code may have kept.
  llvm::SmallVector<Place, 0> Exposed;
  Guessed Guess;
  /// The accounts that have been lost.
  unsigned Doubts = 0;

  /// The one call that has failed on this path, or else its `throw`.
  Trail Failure = 0;
  Symbol Status = 0;
  bool IsTested = false;
  /// Unseen code has run since, which may not have returned.
  bool MayHaveQuit = false;
  /// A function has given up because of it.
  bool IsHandled = false;
  bool IsDeviceLost = false;
  /// A loop was cut short, or code did not compile, so that a null pointer
  /// proves nothing.
  bool IsRough = false;
  /// The step at which a path that has failed is dropped.
  unsigned Deadline = 0;
  /// The State's when the call failed.
  unsigned Progress = 0;

  bool isStatus(const Value &V) const { return Status && V.symbol() == Status; }
  Account *find(Symbol Id) {
    const auto Found = Accounts.find(Id);
    return Found == Accounts.end() ? nullptr : &Found->second;
  }
  /// Null also for one that is lost.
  Account *exact(Symbol Id) {
    Account *Known = find(Id);
    return Known && !Known->IsLost ? Known : nullptr;
  }
  void lose(Symbol Id) {
    if (Account *Known = exact(Id)) {
      Known->IsLost = true;
      Doubts += Known->Balance > 0;
    }
  }
  /// Two interfaces at one address can be released through either pointer.
  void loseIfTwins(Symbol A, Symbol B) {
    auto IsTwin = [&](Symbol Own, Symbol Other) {
      const Account *Known = find(Own);
      return Other && Known && Known->Twin == Other;
    };
    if (IsTwin(A, B) || IsTwin(B, A)) {
      lose(A);
      lose(B);
    }
  }
  void loseEach(llvm::function_ref<bool(const Account &)> IsLost) {
    for (const auto &[Id, Each] : Accounts)
      if (IsLost(Each))
        lose(Id);
  }
  /// All the releases that are due.
  int balance() const {
    int Sum = 0;
    for (const Account &Each : llvm::make_second_range(Accounts))
      Sum += Each.isOwed() ? Each.Balance : 0;
    return Sum;
  }
};

} // namespace clang::tidy::d3d12::vm

#endif
