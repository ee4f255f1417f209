// Contracts as they cross files: without their fields, or with these by name.

#ifndef D3D12_TIDY_PROJECT_FIELDS_H
#define D3D12_TIDY_PROJECT_FIELDS_H

#include "checks/contracts/Contract.h"

namespace clang::tidy::d3d12 {

/// Only its parameters and its result.
Contract withoutFields(Contract Known);

/// Nothing if it leaves the pointers in its arguments' fields alone.
std::optional<Contract> withNamedFields(const Contract &Known);

/// Finds the fields of \p Named again, starting from \p Callee's types.
std::optional<Contract> withBoundFields(Contract Named,
                                        const FunctionDecl &Callee);

} // namespace clang::tidy::d3d12

#endif
