// Questions about the calls in a linked program.

#ifndef D3D12_TIDY_MACHINE_SIGHT_H
#define D3D12_TIDY_MACHINE_SIGHT_H

#include "checks/program/Linked.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace clang::tidy::d3d12::vm {

/// How much of the user's code the program has.
struct Sight {
  /// It has all files of a project, rather than one.
  bool IsWhole;
  /// Whether a file that it lacks may name something, with the file that
  /// declares that if it is a class or a field.
  llvm::function_ref<bool(llvm::StringRef, llvm::StringRef)> MayNameUnseen;

  /// Whether code that it lacks may use a function or a global that other files
  /// can name.
  bool mayBeUsed(const Linked &Code, Name Label) const {
    return !IsWhole || MayNameUnseen(Code.spelling(Label), "");
  }
};

using RoutineSet = llvm::DenseSet<const Routine *>;

/// Whether \p Body runs once at most: `main` calls it, through no loop. The
/// calls that it gets from \p Besides are left out, here and below.
bool runsOnce(const Routine &Body, const RoutineSet &Besides = {});

/// Whether it runs once, and only when the last loop of a caller has ended.
bool runsLast(const Routine &Body, const RoutineSet &Besides);

/// Whether the one function that calls \p Early and \p Late from outside \p
/// Inside has made its last call of the first, in no loop, before the second.
bool runsOnlyBefore(const Routine &Early, const Routine &Late,
                    const RoutineSet &Inside);

/// The longest run of calls of \p Entries around a call of \p Middle, in a
/// caller that is not among \p Inside.
llvm::SmallVector<const Routine *>
callsAround(const Linked &Code, const Routine &Middle,
            llvm::ArrayRef<const Routine *> Entries, const RoutineSet &Inside);

/// Whether \p From, or its callees, have a reset of an allocator that is not
/// among \p Known.
bool hasOtherReset(const Linked &Code, llvm::ArrayRef<const Routine *> From,
                   const llvm::DenseSet<const Instruction *> &Known);

} // namespace clang::tidy::d3d12::vm

#endif
