// Whether the functions that fill a field run twice for one owner.

#ifndef D3D12_TIDY_LIFECYCLE_REFILLS_H
#define D3D12_TIDY_LIFECYCLE_REFILLS_H

#include "checks/lifecycle/Storage.h"
#include "checks/source/UnitIndex.h"

namespace clang::tidy::d3d12 {

/// Notes the calls on a named owner that follow no teardown in their function.
void noteOwnerCalls(const UnitIndex &Index, SourceText &Source,
                    StorageTable &Table);

/// Whether two of those calls, on one owner, overwrite \p Facts.
bool isFilledTwice(const StorageTable &Table, const StorageFacts &Facts);

} // namespace clang::tidy::d3d12

#endif
