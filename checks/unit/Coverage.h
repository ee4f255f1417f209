// Which functions with COM pointers were analysed, and why the others were not.

#ifndef D3D12_TIDY_UNIT_COVERAGE_H
#define D3D12_TIDY_UNIT_COVERAGE_H

#include "checks/inference/FunctionAnalysis.h"
#include "checks/source/SourceText.h"

namespace clang::tidy::d3d12 {

class UnitAnalysis;

/// Goes on from "is not fully analysed: ".
StringRef describe(Shortfall Why);

struct CoveredFunction {
  std::string Name;
  /// Why it was not fully analysed. Empty if it was.
  std::string Cause;
  /// The offsets in its file of that cause, and of its own end.
  unsigned Offset = 0, End = 0;
  bool HasGap = false;
};
/// By the opening brace of the body, which all files and instantiations share.
using Coverage = std::map<Position, CoveredFunction>;

/// Has the functions that Clang dropped too, as far as their text shows them.
Coverage coverageOf(UnitAnalysis &Unit);

} // namespace clang::tidy::d3d12

#endif
