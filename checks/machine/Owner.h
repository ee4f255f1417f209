// A class with the functions that work on it, for a driver to call.

#ifndef D3D12_TIDY_MACHINE_OWNER_H
#define D3D12_TIDY_MACHINE_OWNER_H

#include "checks/machine/Sight.h"

namespace clang::tidy::d3d12::vm {

using Routines = llvm::SmallVector<const Routine *>;

struct Owner {
  /// Null for a group of globals.
  const Kind *Of = nullptr;
  RoutineSet Inside;
  /// The functions that other code calls or may call, in source order.
  Routines Entries;
  /// The longest first. In C's manner, they may return the object.
  Routines Constructors;
  /// The assignments, and the constructors that copy or move.
  Routines Copiers;
  bool HasCallers = false;
};

/// A base class is part of those that derive from it.
std::vector<Owner> classesOf(const Linked &Code);
/// The groups of global pointers, with the functions of no class that name
/// them.
std::vector<Owner> globalsOf(const Linked &Code);

/// Whether code that the program lacks may be a method of \p Of.
bool hasUnseenMethod(const Linked &Code, const Sight &Seen, const Kind &Of);

} // namespace clang::tidy::d3d12::vm

#endif
