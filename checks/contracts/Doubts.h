// No contract applies to a virtual call, a call through a pointer, or a callee
// that was given up, so COM's conventions stand in. A *doubt* suspends them for
// an argument, because a body that the call may reach is seen to break them.

#ifndef D3D12_TIDY_CONTRACTS_DOUBTS_H
#define D3D12_TIDY_CONTRACTS_DOUBTS_H

#include "checks/model/Taught.h"
#include <string>

namespace clang {
class FunctionProtoType;
} // namespace clang

namespace clang::tidy::d3d12 {

struct Contract;

struct Doubts {
  /// The callee may keep or release the reference that it is given.
  Taught::Parameters MayTake = 0;
  /// It may do anything to the count.
  Taught::Parameters Unknown = 0;
  /// Its body ends in a gap, or has a jump in one.
  bool MayNotReturn = false;
  /// It calls FreeLibrary or the like.
  bool MayUnload = false;

  static Doubts aboutAll() { return {0, Taught::All}; }
  explicit operator bool() const {
    return MayTake || Unknown || MayNotReturn || MayUnload;
  }
  Doubts &operator|=(const Doubts &Other) {
    MayTake |= Other.MayTake;
    Unknown |= Other.Unknown;
    MayNotReturn |= Other.MayNotReturn;
    MayUnload |= Other.MayUnload;
    return *this;
  }
};

/// Where \p Function, whose contract is \p Known, breaks the conventions.
Doubts doubtsFrom(const Contract &Known, const FunctionDecl &Function);

/// Whether an argument or result of this type may carry a reference or handle.
bool carriesReference(QualType Type);
bool isOverridable(const FunctionDecl &Function);

/// An indirect call may reach every function that has its key: for a virtual
/// method its name and parameters, and for a pointer the parameters alone.
std::string dispatchKey(const FunctionDecl *Virtual,
                        const FunctionProtoType &Prototype);

} // namespace clang::tidy::d3d12

#endif
