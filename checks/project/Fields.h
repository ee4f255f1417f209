// Summaries as they cross files: without their fields, or with these by name.

#ifndef D3D12_TIDY_PROJECT_FIELDS_H
#define D3D12_TIDY_PROJECT_FIELDS_H

#include "checks/contracts/Summary.h"

namespace clang::tidy::d3d12 {

/// Only its parameters and its result.
Summary withoutFields(Summary Known);

/// Nothing if it leaves the pointers in its arguments' fields alone.
std::optional<Summary> withNamedFields(const Summary &Known);

/// Finds the fields of \p Named again, starting from \p Callee's types.
std::optional<Summary> withBoundFields(Summary Named,
                                       const FunctionDecl &Callee);

} // namespace clang::tidy::d3d12

#endif
