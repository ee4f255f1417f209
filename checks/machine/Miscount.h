// A fault in the count of an object's references, and how a path comes to it.

#ifndef D3D12_TIDY_MACHINE_MISCOUNT_H
#define D3D12_TIDY_MACHINE_MISCOUNT_H

#include "checks/machine/State.h"

namespace clang::tidy::d3d12::vm {

/// An instruction and the calls that lead to it, innermost first. Empty if
/// there is no such event.
using Story = llvm::SmallVector<Site, 2>;

struct Miscount {
  enum FaultKind : uint8_t {
    Lost,              ///< At drops the last pointer. Earlier stored it.
    Surplus,           ///< At adds a reference that is never released.
    Cycle,             ///< At stores a reference in what its object owns.
    ReleasedAgain,     ///< Earlier is the release before.
    UsedAfterRelease,  ///< The same.
    ReleasedForSmart,  ///< At releases what a smart pointer will release again.
    ReleasedForLender, ///< The same for the field Alias of another owner.
    KeptUncounted, ///< At stores what a destructor will release, and adds none.
    ReleasedNull,
    UsedNull,
    ReleasedUnset,
    OwnedOnlyIfNew,  ///< At adds a reference for the caller, and a later call
                     ///< none.
    OutlivesLibrary, ///< At unloads it.
    OutlivesDevice,  ///< At makes the next one.
  };
  FaultKind Kind;
  Symbol Object = 0;
  Account::SortKind Sort = Account::Reference;
  /// The pointer that owns the object, and the copy that the fault comes by.
  std::string Subject, Alias;
  Story At, Earlier, Gained, Failure;
  /// The function that has copied or moved the owner before, if any.
  const Routine *Copier = nullptr;
  /// The branch by which a teardown has passed its release, if any.
  const Instruction *Skip = nullptr;
  bool IsSmart = false, IsReplaced = false;
  /// The call that has failed says that the device is lost.
  bool IsDeviceLost = false;
  /// See Account.
  bool MayBeNull = false, WasReturned = false;
  /// The object was obtained, or its count changed, on a guess.
  bool IsGuessed = false;
  /// The call that has the fault has found the object there, and used it.
  bool WasUsed = false;
  /// The last names of the places that have held the object, Subject first, and
  /// of the functions that have returned it.
  llvm::SmallVector<Name, 4> Labels;
  /// The way to Subject, and to all the fields and globals among those places.
  AccessPath Path;
  llvm::SmallVector<AccessPath, 1> Paths;

  bool isLeak() const { return Kind <= Cycle; }
};

} // namespace clang::tidy::d3d12::vm

#endif
