#ifndef D3D12_TIDY_LIFECYCLE_UNLOADS_H
#define D3D12_TIDY_LIFECYCLE_UNLOADS_H

#include "checks/lifecycle/Storage.h"
#include "checks/source/UnitIndex.h"

namespace clang::tidy::d3d12 {

bool unloadsLibrary(const FunctionDecl *Function);

/// Marks as NearUnload the fields that may still be full when a function that
/// has their owner at hand unloads a library. Needs the releases to be noted.
void noteUnloads(const UnitIndex &Index, SourceText &Source,
                 StorageTable &Table);

/// Whether it is overwritten, and a function unloads a library without
/// releasing it.
bool mayBeRefilledAfterUnload(const StorageTable &Table,
                              const StorageFacts &Facts);

/// Whether a release at the end of its owner may come after an unload, where
/// there was none before.
bool mayOutliveLibrary(const StorageTable &Table, const std::string &Key,
                       bool WholeProject);

} // namespace clang::tidy::d3d12

#endif
