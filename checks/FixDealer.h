#ifndef D3D12_TIDY_FIXDEALER_H
#define D3D12_TIDY_FIXDEALER_H

#include "checks/report/Finding.h"
#include "checks/rewrite/Edit.h"

namespace clang::tidy::d3d12 {

class UnitAnalysis;
class Visibility;

/// Edits that a remark carries for a warning.
struct DistantFix {
  Note Remark;
  Edits Fix;
};

struct Warning {
  Finding What;
  Edits Fix;
  /// Clang numbers a warning's source lines wrongly if its fix starts above
  /// those that it shows.
  std::vector<DistantFix> Distant;
};

/// Gives each rewrite to the warnings that are to carry it. With
/// \p SelfContained, as in an editor or the audit, each of them carries all of
/// it.
void dealFixes(std::vector<Warning> &Warnings, UnitAnalysis &Unit,
               Visibility &Shown, bool SelfContained);

} // namespace clang::tidy::d3d12

#endif
