#ifndef D3D12_TIDY_FIXDEALER_H
#define D3D12_TIDY_FIXDEALER_H

#include "checks/report/Finding.h"
#include "checks/rewrite/Edit.h"
#include "checks/rewrite/Plan.h"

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

/// Who applies the fixes.
enum class Applier {
  /// All at once, as they are.
  Tidy,
  /// One at a time, so each warning carries all of its fix.
  Editor,
  /// The same, but it adds fixes of its own, and then tidies up after all.
  Audit,
};

/// Gives each rewrite to the warnings that are to carry it.
Carried dealFixes(std::vector<Warning> &Warnings, UnitAnalysis &Unit,
                  Visibility &Shown, Applier For);

} // namespace clang::tidy::d3d12

#endif
