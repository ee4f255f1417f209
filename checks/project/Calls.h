// Which functions run once in the life of the program.

#ifndef D3D12_TIDY_PROJECT_CALLS_H
#define D3D12_TIDY_PROJECT_CALLS_H

#include "checks/source/SourceText.h"
#include <set>

namespace clang::tidy::d3d12 {

class UnitAnalysis;

/// Functions go by a key that starts with their name and a space. All the
/// methods that one virtual call may reach have one key.
struct Calls {
  /// For each function that is called, the one that calls it once. Empty if
  /// there are more calls, or one that may be repeated.
  std::map<std::string, std::string> CallerOf;
  /// By their end, the start and the key of those that have COM pointers.
  std::map<Position, std::pair<unsigned, std::string>> Bodies;
  /// Such as `main`.
  std::set<std::string> Entries;
  /// Whether a function other than those catches an exception.
  bool Catches = false;

  void merge(const Calls &Other);
  /// Whether the function around \p Where runs once at most. \p MayBeCalled
  /// tells of a name whether code that was not seen has it.
  bool runsOnce(const Position &Where,
                llvm::function_ref<bool(StringRef)> MayBeCalled) const;
};

Calls callsOf(UnitAnalysis &Unit);

} // namespace clang::tidy::d3d12

#endif
