#ifndef D3D12_TIDY_LIFECYCLE_LOANS_H
#define D3D12_TIDY_LIFECYCLE_LOANS_H

#include "checks/lifecycle/Storage.h"
#include "checks/source/UnitIndex.h"

namespace clang::tidy::d3d12 {

/// Marks as Lent the fields and globals whose value goes beyond the function
/// that reads it: by itself, in a description, or in a closure.
void noteLoans(const UnitIndex &Index, SourceText &Source, StorageTable &Table);

/// The same for those that a callee may keep. Also marks the Spared.
void noteLoans(const FunctionAnalysis &Function, SourceText &Source,
               StorageTable &Table);

/// Whether the storage is lent and leaks, so that a borrower may outlive it.
bool mayLiveOnLeak(const StorageTable &Table, const std::string &Key,
                   bool WholeProject);

} // namespace clang::tidy::d3d12

#endif
