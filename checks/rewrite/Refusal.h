// Why a pointer is not rewritten. docs/rewrites.md lists the same reasons.

#ifndef D3D12_TIDY_REWRITE_REFUSAL_H
#define D3D12_TIDY_REWRITE_REFUSAL_H

#include "checks/report/Finding.h"

namespace clang::tidy::d3d12 {

enum class Reason {
  ReadAfterRelease,
  Borrowed,
  Escapes,
  HandOverOnSomePaths,
  HandOverWithUse,
  ExtraReference,
  Unreached,
  UnknownUse,
  Address,
  Captured,
  Refilled,
  InMacro,
  Inactive,
  NotCompiled,
  Disagrees,
  JumpsPast,
  BeforeConstruction,
  Declaration,
  InFlight,
  GpuRefers,
  Unloads,
  Spared,
  MemoryNeeded,
  MayBeKept,
  Lent,
  OverReleased,
  LeftDangling,
  TakesDangling,
  GivesDangling,
  GivenUp,
  NearGap,
  MissingHeader,
  ForwardDeclared,
  StructuredTry,
  Global,
  Exported,
  Header,
  UnseenMethods,
  Unparsed,
  MayHandOver,
  RawMemory,
  Copied,
  Union,
  AsArray,
  SharedWithC,
  StaticObject,
  Aggregate,
  NoSpelling,
  Collides,
  Miscompiles,
  Detached,
  GivenAway,
  // Of inserted releases.
  NoPlace,
  LostInCall,
  NeededThere,
  MayNotOwn,
  SharedStruct,
  MayBeUnset,
  NoTeardown,
  UnknownCloser,
  InTemplate,
  Conditional,
  // Of the leaks that only a run shows.
  Surplus,
  Holder,
  AcrossCalls,
};

/// The note that says what is in the way at \p Where, and what the user can do.
Note refusal(Reason Why, StringRef Name, Position Where);

} // namespace clang::tidy::d3d12

#endif
