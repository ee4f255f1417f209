// The calls whose effect COM's conventions do not tell.

#ifndef D3D12_TIDY_MODEL_API_H
#define D3D12_TIDY_MODEL_API_H

#include "llvm/ADT/StringRef.h"

namespace clang::tidy::d3d12 {

enum class ApiRole {
  None,
  MayFillNull,   ///< Can succeed and give null.
  Fetches,       ///< The same, and says so in a count.
  CompilesFile,  ///< Has no messages for a file that it cannot read.
  Queries,       ///< Gives another pointer to the same object.
  Enumerates,    ///< Fails with the one code that ends a list.
  GivesParent,   ///< Which its object holds.
  Describes,     ///< Returns the same number each time.
  ReturnsMemory, ///< Returns a pointer into its object.
  ReturnsGpuAddress,
  MapsMemory,  ///< Fills its last argument with a pointer into its object.
  NamesObject, ///< Gives a name for its object, which holds no reference.
  NamesSource, ///< The same for the object that its own was queried from.
  Retains,     ///< Takes a reference of its own to its last argument.
  KeepsMemory, ///< Reads the memory that it is given for as long as its result
               ///< lives.
  Consumes,    ///< Releases its first argument.
  Submits,
  Signals,       ///< The GPU will write to the fence that it is given.
  RequestsEvent, ///< Waits if its event is null.
  PollsFence,
  Waits,
  MayWait,
  Unloads,
  Assumes,
  Aborts,
  WrapsError, ///< Makes an HRESULT of one of Windows' error codes.
  ReturnsHandle,
  FillsHandle, ///< Through its last argument.
  ClosesHandle,
  KeepsHandle,  ///< Waits for it on another thread.
  CopiesHandle, ///< Closes its second argument, if its last says so.
  ClearsMemory, ///< Of its first argument, to the value of the second or zero.
  FreesMemory,
};

/// The role of a free function, or a method of an interface, by its name.
ApiRole apiRole(llvm::StringRef Name, bool IsMethod);

/// What a function with the role WrapsError gives for a positive \p Code.
constexpr int32_t wrappedError(int64_t Code) {
  return int32_t(0x80070000 | (Code & 0xFFFF));
}

/// Whether the object that a call of this name gives is new, and not one that
/// its owner also holds, as with GetBuffer or QueryInterface.
bool makesNewObject(llvm::StringRef Name);

/// Whether a program starts in the function of this name.
bool isEntryPoint(llvm::StringRef Name);

/// No object has two interfaces of different kinds. Zero if it has no kind.
unsigned kindOfObject(llvm::StringRef Interface);

} // namespace clang::tidy::d3d12

#endif
