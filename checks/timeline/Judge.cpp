#include "checks/timeline/Judge.h"
#include "checks/machine/Machine.h"
#include "checks/timeline/Owners.h"
#include "checks/timeline/Wording.h"

namespace clang::tidy::d3d12::vm {

/// Whether a run that starts at \p Body can both cause a fault and meet it.
static bool isWorthRunning(const Routine &Body, const Linked &Code) {
  const Routine *Window = Code.windowProcedure();
  return Body.Body.Form == Function::Whole && !Body.Body.IsImplicit &&
         (Body.may(Effect::Submits | Effect::Resizes | Effect::Unmaps) ||
          (Body.Body.Role == Function::Main && Body.may(Effect::Presents)) ||
          (Body.may(Effect::Makes) && Body.may(Effect::Dispatches) && Window &&
           Window->may(Effect::Submits)) ||
          (Body.may(Effect::Makes) && Body.may(Effect::Releases) &&
           Body.may(Effect::Records | Effect::Lends)));
}

static void runFrom(const Routine &Root, const Linked &Code, Skips &Branches,
                    const Sight &Seen, std::vector<OwnerFault> &Found) {
  Machine Runner(Code, Branches, Seen, Aim::Timeline, TimelineBudget);
  for (State &S : Runner.call(Root, States(1)))
    if (!hasFailed(Root, S))
      Runner.checkOpenLists(S);
  for (const Fault &Each : Runner.Faults) {
    if (Each.Kind == Fault::NeverReset) {
      // Any code may reset an allocator that outlives the run.
      SmallVector<const Routine *> Suspects{&Root};
      if (!Each.IsPrivate)
        llvm::append_range(Suspects, llvm::make_pointer_range(Code.Routines));
      if ((!Each.IsPrivate && !Seen.IsWhole) ||
          hasOtherReset(Code, Suspects, Runner.Resets))
        continue;
    }
    Found.push_back({Each});
  }
}

std::vector<Finding> judgeTimeline(const Linked &Code, Skips &Branches,
                                   const Sight &Seen, ForEach Run) {
  const SmallVector<const Routine *> Roots(llvm::make_pointer_range(
      llvm::make_filter_range(Code.Routines, [&](const Routine &Each) {
        return isWorthRunning(Each, Code);
      })));
  std::vector<OwnerFault> Found = gather<OwnerFault>(
      Run, Roots, [&](const Routine *Each, std::vector<OwnerFault> &Own) {
        runFrom(*Each, Code, Branches, Seen, Own);
      });
  // The shortest story is told, and the longest knows of the submission.
  std::multimap<std::pair<bool, size_t>, OwnerFault> ByStory;
  for (OwnerFault &Each : std::exchange(Found, {}))
    ByStory.emplace(std::pair(!Each.What.Second, Each.What.Callers.size()),
                    Each);
  llvm::append_range(Found, llvm::make_second_range(ByStory));
  const size_t InSight = Found.size();
  for (OwnerFault &Each : driveOwners(Code, Branches, Seen, Run))
    // A destruction that a caller in sight performs is reported there.
    if (Each.Later ||
        llvm::none_of(ArrayRef(Found).take_front(InSight),
                      [&](const OwnerFault &Old) {
                        return Old.What.Label == Each.What.Label &&
                               Old.What.Second.At == Each.What.Second.At;
                      }))
      Found.push_back(std::move(Each));
  return word(Found, Code);
}

} // namespace clang::tidy::d3d12::vm
