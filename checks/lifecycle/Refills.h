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

/// Notes the fields and globals that \p Function fills without releasing them.
void noteRefills(const FunctionAnalysis &Function, SourceText &Source,
                 StorageTable &Table);

/// Whether the object that is overwritten may be needed though it is not lent:
/// by the GPU, by the function that overwrites it, by its children, or by what
/// it is a view of.
bool refillMayNeedOldObject(const StorageTable &Table,
                            const StorageFacts &Facts);

} // namespace clang::tidy::d3d12

#endif
