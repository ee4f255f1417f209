#ifndef D3D12_TIDY_LIFECYCLE_LOANS_H
#define D3D12_TIDY_LIFECYCLE_LOANS_H

#include "checks/lifecycle/Storage.h"
#include "checks/source/UnitIndex.h"

namespace clang::tidy::d3d12 {

/// Marks as Lent the fields and globals whose value goes beyond the function
/// that reads it: by itself, in a description, or in a closure. Also notes the
/// owners that they are read from.
void noteLoans(const UnitIndex &Index, SourceText &Source, StorageTable &Table);

/// The same for those that a callee may keep. Also marks what a destructor
/// releases, and spares.
void noteLoans(const FunctionAnalysis &Function, SourceText &Source,
               StorageTable &Table);

/// Whether a smart pointer in its place would have nothing left to release.
bool isLeftEmptyByDestructor(const StorageFacts &Facts);
bool isSeenToLeak(const StorageTable &Table, const std::string &Key,
                  bool WholeProject);

/// Whether the storage is lent and may leak, so that a borrower may outlive it.
bool mayLiveOnLeak(const StorageTable &Table, const std::string &Key,
                   bool WholeProject);

} // namespace clang::tidy::d3d12

#endif
