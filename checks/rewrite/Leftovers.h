// What deletions leave behind, which shows only when all edits are known.

#ifndef D3D12_TIDY_REWRITE_LEFTOVERS_H
#define D3D12_TIDY_REWRITE_LEFTOVERS_H

#include "checks/rewrite/Edit.h"

namespace clang::tidy::d3d12 {

/// Where \p List deletes a whole line or paragraph of \p Text, makes it take
/// the line break or a blank line along; and where it shrinks two paragraphs to
/// a line each, the blank line between them. \p List is in order.
void closeGaps(ArrayRef<Edit *> List, StringRef Text);

/// An edit that stands for \p Count of a list, from the one at \p First on.
struct JointEdit {
  size_t First, Count;
  Edit Instead;
};

/// An edit without its braces for each `if` that \p List leaves with one
/// statement, if that is how \p Text has most of them. \p List must have all
/// edits of the file, since another may need the braces.
std::vector<JointEdit> needlessBraces(ArrayRef<Edit *> List, StringRef Text);

/// `= default` for each destructor that \p List leaves empty.
std::vector<JointEdit> defaultDestructors(ArrayRef<Edit *> List,
                                          StringRef Text);

} // namespace clang::tidy::d3d12

#endif
