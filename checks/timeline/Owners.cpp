#include "checks/timeline/Owners.h"
#include "checks/timeline/Driver.h"

namespace clang::tidy::d3d12::vm {

std::vector<OwnerFault> driveOwners(const Linked &Code, Skips &Branches,
                                    const Sight &Seen, ForEach Run) {
  std::vector<Owner> Subjects = classesOf(Code);
  llvm::append_range(Subjects, globalsOf(Code));
  // Nothing is running any more once the device is lost, and a window's
  // messages are tried where they are dispatched.
  for (Owner &Subject : Subjects)
    llvm::erase_if(Subject.Entries, [&](const Routine *Each) {
      return Each->Body.Recovers ||
             (!Subject.Of &&
              (Each->Body.IsWindowProcedure || Each->may(Effect::Dispatches)));
    });
  llvm::erase_if(Subjects, [](const Owner &Subject) {
    return llvm::none_of(Subject.Entries, [](const Routine *Each) {
      return Each->mayUsually(Effect::Submits | Effect::Resizes);
    });
  });
  return gather<OwnerFault>(
      Run, Subjects, [&](const Owner &Subject, std::vector<OwnerFault> &Found) {
        const Effect Left = Driver(Subject, Code, Branches, Seen, Found)
                                .drive(true, Effect::Submits | Effect::Resizes);
        if (Left != Effect::None)
          Driver(Subject, Code, Branches, Seen, Found).drive(false, Left);
      });
}

} // namespace clang::tidy::d3d12::vm
