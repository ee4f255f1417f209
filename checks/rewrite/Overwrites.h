// The release of a field or global before the statement that gives it another
// value.

#ifndef D3D12_TIDY_REWRITE_OVERWRITES_H
#define D3D12_TIDY_REWRITE_OVERWRITES_H

#include "checks/rewrite/Insertions.h"

namespace clang::tidy::d3d12 {

/// The project's `SAFE_RELEASE(%)`, as each file uses it.
class ReleaseHelpers {
public:
  explicit ReleaseHelpers(UnitAnalysis &Unit) : Unit(Unit) {}

  /// That of \p In, or else one of its file that is declared before it. Empty
  /// if there is none.
  std::string at(const FunctionAnalysis &In);

private:
  struct Helper {
    std::string Pattern;
    SourceLocation Declared;
  };
  Helper find(const std::string &File) const;

  UnitAnalysis &Unit;
  std::map<std::string, Helper> ByFile;
};

/// What would release the object that \p Drop overwrites, if a plain release
/// has room there and the statement cannot need that object.
std::optional<Edit> releaseBefore(const Event &Drop, const FunctionAnalysis &In,
                                  UnitAnalysis &Unit, ReleaseHelpers &Helpers);

/// Whether the member may still have its old value when a fill, or the caller,
/// finds it after \p Release.
bool mayFindReleased(const FunctionAnalysis &In, FactId Release);

} // namespace clang::tidy::d3d12

#endif
