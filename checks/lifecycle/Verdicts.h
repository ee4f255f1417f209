// Which of a driver's faults are worth a warning: those that no one function
// shows, and that do not rest on an order of calls that the driver made up.

#ifndef D3D12_TIDY_LIFECYCLE_VERDICTS_H
#define D3D12_TIDY_LIFECYCLE_VERDICTS_H

#include "checks/lifecycle/Lives.h"

namespace clang::tidy::d3d12 {

/// Erases the other faults from the events of \p Driver.
void keepRealFaults(FunctionAnalysis &Driver, AnalysisOf Analyse);

} // namespace clang::tidy::d3d12

#endif
