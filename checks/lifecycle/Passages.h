// A field's reference may be released by the caller of its getter, or by a
// function that it is given to, where no contract shows it. So a function's
// result and each of its arguments is a *passage*: an entry of the StorageTable
// that fields lend to, and that is released, moved or lent on like one of them.

#ifndef D3D12_TIDY_LIFECYCLE_PASSAGES_H
#define D3D12_TIDY_LIFECYCLE_PASSAGES_H

#include "checks/lifecycle/Storage.h"
#include "checks/source/UnitIndex.h"

namespace clang::tidy::d3d12 {

/// \p KeyOf gives the key of the storage that a cell is, or else nothing.
void notePassages(const FunctionAnalysis &Function,
                  llvm::function_ref<std::string(CellId)> KeyOf,
                  StorageTable &Table);

std::string resultKey(const FunctionDecl &Function);

/// Returns the passage by which \p Function gives its callers what it puts in
/// their structs. A library's callers are out of sight, and may release that.
std::string noteCallers(const FunctionDecl &Function, StorageTable &Table);

/// Notes the fields and functions that can be reached through a pointer, and so
/// without their name.
void noteAddresses(const UnitIndex &Index, SourceText &Source,
                   StorageTable &Table);

bool otherFilesMayCall(const FunctionDecl &Function);

} // namespace clang::tidy::d3d12

#endif
