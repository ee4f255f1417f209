#include "checks/owners/Judge.h"
#include "checks/owners/Life.h"
#include "checks/owners/Wording.h"
#include <mutex>

namespace clang::tidy::d3d12::vm {

/// Whether it counts references by hand, or keeps a raw pointer of its own.
static bool isWorthRunning(const Routine &Root) {
  if (Root.Body.Form != Function::Whole || Root.Body.IsImplicit)
    return false;
  return Root.may(Effect::Counts)
             ? Root.may(Effect::Obtains | Effect::Releases)
             : Root.may(Effect::Makes) &&
                   llvm::any_of(Root.Body.Code, [](const Instruction &I) {
                     return I.Kind == Op::Store && I.has(Trait::Counted);
                   });
}

static void runFrom(const Routine &Root, const Linked &Code, Skips &Branches,
                    const Sight &Seen, const Globals &Empty,
                    std::vector<Miscount> &Found) {
  constexpr long Budget = 20000;
  Machine Runner(Code, Branches, Seen, Aim::Counts, Budget);
  Runner.InjectsFailures = true;
  for (State &S : Runner.call(Root, {Runner.start(Empty)})) {
    Runner.collectLeaks(S);
    Runner.collectSurvivors(S);
    Runner.collectUnfunded(S, Root);
  }
  llvm::append_range(Found, Runner.Miscounts);
}

/// Whether its own code counts references by hand.
static bool isWorthDriving(const Owner &Subject, const Linked &Code,
                           const Sight &Seen) {
  auto Any = [&](Effect Does) {
    return llvm::any_of(Subject.Inside,
                        [&](const Routine *Each) { return Each->may(Does); });
  };
  return Any(Effect::Counts) && Any(Effect::Obtains | Effect::Keeps) &&
         (!Subject.Entries.empty() || !Subject.Constructors.empty()) &&
         (!Subject.Of || !hasUnseenMethod(Code, Seen, *Subject.Of));
}

std::vector<Finding> judgeCounts(const Linked &Code, Skips &Branches,
                                 const Sight &Seen, ForEach Run) {
  constexpr size_t MaxConstructors = 3;
  const EmptyGlobals Empty(Code, Seen);
  std::optional<Takers> Known;
  std::once_flag Surveyed;
  auto Flow = [&]() -> const Takers & {
    std::call_once(Surveyed, [&] { Known.emplace(Code, Seen); });
    return *Known;
  };
  std::vector<Owner> Subjects = classesOf(Code);
  llvm::append_range(Subjects, globalsOf(Code));
  llvm::erase_if(Subjects, [&](const Owner &Each) {
    return !isWorthDriving(Each, Code, Seen);
  });
  auto Drive = [&](const Owner &Subject, std::vector<Miscount> &Own) {
    Routines Constructors = Subject.Constructors;
    Constructors.resize(
        std::clamp<size_t>(Constructors.size(), 1, MaxConstructors));
    // Its user may have to set some of its fields.
    for (const Routine *Each : Constructors)
      if (!Life(Subject, Code, Branches, Seen, Flow, Own)
               .drive(Each, Value::Zeroed, Empty.of(Subject.Inside)) &&
          Subject.Of)
        Life(Subject, Code, Branches, Seen, Flow, Own)
            .drive(Each, Value::Opaque, {});
  };
  std::vector<Miscount> Found = gather<Miscount>(Run, Subjects, Drive);
  const size_t Driven = Found.size();
  const Routines Roots(llvm::make_pointer_range(
      llvm::make_filter_range(Code.Routines, isWorthRunning)));
  llvm::append_range(
      Found,
      gather<Miscount>(
          Run, Roots, [&](const Routine *Each, std::vector<Miscount> &Own) {
            runFrom(*Each, Code, Branches, Seen, Empty.of(*Each), Own);
          }));
  std::vector<Told> All;
  for (const auto &[Index, Each] : llvm::enumerate(Found))
    All.push_back({Each, /*IsDriven=*/Index < Driven});
  return word(All, Code);
}

} // namespace clang::tidy::d3d12::vm
