#ifndef D3D12_TIDY_MODEL_TAUGHT_H
#define D3D12_TIDY_MODEL_TAUGHT_H

#include "checks/model/Options.h"
#include "clang/AST/Decl.h"

namespace clang::tidy::d3d12 {

/// What the user says of a function, by option or by [[clang::annotate]]. It
/// counts for more than the function's body.
struct Taught {
  /// Bit i stands for parameter i.
  using Parameters = uint64_t;
  static constexpr Parameters All = ~Parameters(0);

  bool ReturnsOwned = false, Throws = false, WaitsForGpu = false;
  Parameters Consumes = 0, FillsBorrowed = 0;
  Parameters AcquiresHandle = 0, ReleasesHandle = 0;

  static Parameters only(unsigned Index) {
    return Index < 64 ? Parameters(1) << Index : 0;
  }
  static bool includes(Parameters Set, unsigned Index) {
    return Set & only(Index);
  }
  bool changesOwnership() const {
    return ReturnsOwned || Consumes || FillsBorrowed || AcquiresHandle ||
           ReleasesHandle;
  }
};

Taught taughtAbout(const FunctionDecl &Function, const Options &Opts);

} // namespace clang::tidy::d3d12

#endif
