// The faults that show only when several functions run one after another.
//
// A driver is a graph of facts in which callees' bodies stand in place of their
// summaries. That of a function also constructs and destroys its local objects.
// That of a class takes one object through its life.

#ifndef D3D12_TIDY_UNIT_DRIVERS_H
#define D3D12_TIDY_UNIT_DRIVERS_H

namespace clang::tidy::d3d12 {

class UnitAnalysis;

/// Adds to the findings of \p Unit, or to its storage those about fields.
void runDrivers(UnitAnalysis &Unit);

} // namespace clang::tidy::d3d12

#endif
