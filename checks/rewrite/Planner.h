#ifndef D3D12_TIDY_REWRITE_PLANNER_H
#define D3D12_TIDY_REWRITE_PLANNER_H

#include "checks/rewrite/Hazards.h"
#include "checks/rewrite/Orders.h"
#include "checks/rewrite/Plan.h"
#include "checks/rewrite/TargetPointer.h"

namespace clang::tidy::d3d12 {

/// Plans rewrites by storageKey(), across the instantiations of a template and
/// the pointers of one declaration.
class Planner {
public:
  explicit Planner(UnitAnalysis &Unit);

  /// The keys of all raw pointers, with one declaration for each.
  const std::map<std::string, SmallVector<const ValueDecl *, 1>> &
  subjects() const {
    return Subjects;
  }

  /// Pointers that share edits, and so one fix. The plan may still be refused.
  struct Group {
    std::vector<std::string> Keys;
    Plan Changes;
  };
  /// Groups for \p Wanted. Each pointer that is refused has a group of its own.
  /// With \p WholeProject, other files' uses are merged in later.
  std::vector<Group> plan(const std::set<std::string> &Wanted,
                          bool WholeProject);
  /// The plan for \p Key in this file alone, if only an unload is against it.
  std::optional<Plan> planDespiteUnload(const std::string &Key);

  /// Whether this file rules out the rewrite of \p Key, whatever the others do
  /// and whichever leaks are mended.
  bool rulesOut(const std::string &Key);

  Hazards &hazards() { return Known; }

  const TargetPointer Target;

private:
  Plan planUses(const std::string &Key, bool WholeProject,
                std::optional<Reason> Waived = std::nullopt);
  void declare(Group &Each, const Position &Where);

  UnitAnalysis &Unit;
  Hazards Known;
  std::optional<Orders> Order;
  std::map<std::string, SmallVector<const ValueDecl *, 1>> Subjects;
};

/// Whether it is overwritten, and another thread may name it meanwhile; or a
/// callback may overwrite it again and again while the GPU refers to it.
bool isRefilledAside(const Orders &Order, const std::string &Key,
                     const StorageFacts &Facts);

/// Whether a function that may run when the smart pointer of \p Rewrite would
/// be empty or gone needs the pointer; or waits for the GPU, if it leaks and is
/// in use.
bool isMissed(const Orders &Order, const Plan &Rewrite,
              const StorageTable &Table, const std::string &Key,
              bool WholeProject);

/// What all that happens to a field or global has against its rewrite. It is
/// Reason::Unloads only if there is nothing else.
std::optional<Reason> objectionToRewrite(const StorageTable &Table,
                                         const std::string &Key,
                                         bool WholeProject);

} // namespace clang::tidy::d3d12

#endif
