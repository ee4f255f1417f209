// The names of the checks, as a configuration has them.

#ifndef D3D12_TIDY_CHECKNAMES_H
#define D3D12_TIDY_CHECKNAMES_H

#include "checks/report/Finding.h"
#include "clang-tidy/ClangTidyOptions.h"
#include <bitset>

namespace clang::tidy::d3d12 {

using CheckSet = std::bitset<std::size(AllChecks)>;

/// At an edit in a folder that has all checks off.
inline constexpr StringRef SwitchedOffNote =
    "no fix offered: the checks are off for this file";

/// Null if there is no such check.
const CheckInfo *checkNamed(StringRef Name);

/// Whether \p Name is that of one of \p Checks.
bool contains(CheckSet Checks, StringRef Name);

/// Those that \p Globs turn on, and then \p Override. Globs that mention no
/// d3d12 check leave all of them on.
CheckSet enabledChecks(StringRef Globs, StringRef Override = "");

/// An error if a glob, or the key of an option, is meant for one of these
/// checks and fits none.
llvm::Error checkSpelling(const ClangTidyOptions &Options);

} // namespace clang::tidy::d3d12

#endif
