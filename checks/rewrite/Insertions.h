// The second kind of fix, which leaves the pointer raw and adds its release.

#ifndef D3D12_TIDY_REWRITE_INSERTIONS_H
#define D3D12_TIDY_REWRITE_INSERTIONS_H

#include "checks/rewrite/Edit.h"
#include "checks/rewrite/Hazards.h"

namespace clang::tidy::d3d12 {

struct Insertion {
  /// The release goes before this statement, or at the end of this block.
  const Stmt *At;
  std::string Pointer;
  /// Without semicolons.
  SmallVector<std::string, 2> Statements;
  bool TestsForNull;
};
using Insertions = SmallVector<Insertion, 2>;

/// A release for each exit that loses \p Local, or none if one is not safe.
Insertions releasesAtExits(const VarDecl &Local, UnitAnalysis &Unit,
                           Hazards &Known);

/// The release of a field or global that its owner's teardown leaves out.
Insertions releaseInTeardown(const ValueDecl &D, UnitAnalysis &Unit,
                             Hazards &Known);

/// `p->Release()`, as C spells it if the interface is C's.
std::string plainRelease(StringRef Pointer, QualType Type);

/// Whether \p At is written so that a statement can go there.
bool hasRoom(const Stmt &At, UnitAnalysis &Unit);

/// The edits for \p All, in the layout of the code around them.
Edits spell(ArrayRef<Insertion> All, UnitAnalysis &Unit);

} // namespace clang::tidy::d3d12

#endif
