// Declarations whose names stand in one column.

#ifndef D3D12_TIDY_REWRITE_ALIGNMENT_H
#define D3D12_TIDY_REWRITE_ALIGNMENT_H

#include "checks/rewrite/Edit.h"

namespace clang::tidy::d3d12 {

/// \p Type and the blanks that take it to the column where \p Old ends, or one
/// blank if it does not fit. Both come after \p Before on their line.
std::string paddedLike(StringRef Type, StringRef Old, StringRef Before);

/// Where a type that \p List writes does not fit the column of its neighbours,
/// moves the whole column. \p List is in order, before and after.
void realign(Edits &List, StringRef Text);

} // namespace clang::tidy::d3d12

#endif
