#include "checks/machine/Sight.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

namespace clang::tidy::d3d12::vm {

bool runsOnce(const Routine &Body, const RoutineSet &Besides) {
  llvm::SmallSetVector<const Routine *, 8> Callers;
  Callers.insert(&Body);
  for (size_t Next = 0; Next != Callers.size(); ++Next) {
    const Routine &Each = *Callers[Next];
    if (Each.Uses.empty() && Each.Body.Role != Function::Main)
      return false;
    for (const Routine::Use &Call : Each.Uses) {
      if (!Next && Call.At->Kind != Op::Mention && Besides.contains(Call.By))
        continue;
      if (Call.At->Kind == Op::Mention || Call.At->has(Trait::InLoop))
        return false;
      Callers.insert(Call.By);
    }
  }
  return true;
}

static bool followsLoops(const Routine::Use &Call) {
  const llvm::ArrayRef<Instruction> Code = Call.By->Body.Code;
  auto IsLoop = [](const Instruction &I) { return I.Kind == Op::Repeat; };
  const size_t Index = Call.At - Code.data();
  return llvm::any_of(Code.take_front(Index), IsLoop) &&
         llvm::none_of(Code.drop_front(Index), IsLoop);
}

bool runsLast(const Routine &Body, const RoutineSet &Besides) {
  llvm::SmallSetVector<const Routine *, 8> Callers;
  Callers.insert(&Body);
  for (size_t Next = 0; Next != Callers.size(); ++Next) {
    if (Callers[Next]->Uses.empty())
      return false;
    for (const Routine::Use &Call : Callers[Next]->Uses)
      if ((Next || !Besides.contains(Call.By)) &&
          (Call.By->Body.Form != Function::Whole || !followsLoops(Call)))
        Callers.insert(Call.By);
  }
  return runsOnce(Body, Besides);
}

bool runsOnlyBefore(const Routine &Early, const Routine &Late,
                    const RoutineSet &Inside) {
  auto Outer = [&](const Routine &Callee) {
    return llvm::make_filter_range(Callee.Uses, [&](const Routine::Use &Call) {
      return !Inside.contains(Call.By);
    });
  };
  return !Outer(Early).empty() && !Outer(Late).empty() &&
         !Early.isMentioned() &&
         llvm::all_of(Outer(Early), [&](const Routine::Use &First) {
           return !First.At->has(Trait::InLoop) &&
                  (runsOnce(*First.By) ||
                   (First.By->Uses.empty() && !First.By->Body.Owner)) &&
                  llvm::all_of(Outer(Late), [&](const Routine::Use &Second) {
                    return First.By == Second.By && First.At < Second.At;
                  });
         });
}

llvm::SmallVector<const Routine *>
callsAround(const Linked &Code, const Routine &Middle,
            llvm::ArrayRef<const Routine *> Entries, const RoutineSet &Inside) {
  llvm::SmallVector<const Routine *> Longest{&Middle};
  for (const Routine::Use &Call : Middle.Uses) {
    if (Inside.contains(Call.By) || Call.By->Body.Form != Function::Whole)
      continue;
    llvm::SmallVector<const Routine *> Run;
    for (const Instruction &I : Call.By->Body.Code) {
      const llvm::ArrayRef<const Routine *> Targets = Code.targets(I);
      const auto *Entry = llvm::find_if(Targets, [&](const Routine *Each) {
        return llvm::is_contained(Entries, Each);
      });
      const bool Breaks = I.Kind == Op::Loop || I.Kind == Op::Repeat ||
                          I.Kind == Op::Branch || I.Kind == Op::Jump ||
                          I.Kind == Op::Return;
      if (Breaks && &I > Call.At)
        break;
      if (Breaks)
        Run.clear();
      else if (I.Kind == Op::Call && Entry != Targets.end())
        Run.push_back(*Entry);
    }
    if (Run.size() > Longest.size())
      Longest = std::move(Run);
  }
  return Longest;
}

bool hasOtherReset(const Linked &Code, llvm::ArrayRef<const Routine *> From,
                   const llvm::DenseSet<const Instruction *> &Known) {
  llvm::SetVector<const Routine *> Reached(From.begin(), From.end());
  for (size_t Next = 0; Next != Reached.size(); ++Next)
    for (const Instruction &I : Reached[Next]->Body.Code) {
      if (I.is(ApiStep::ResetAllocator) && !Known.contains(&I))
        return true;
      for (const Routine *Callee : Code.targets(I))
        Reached.insert(Callee);
    }
  return false;
}

} // namespace clang::tidy::d3d12::vm
