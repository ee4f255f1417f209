#include "checks/timeline/Sight.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

namespace clang::tidy::d3d12::gpu {

bool runsOnce(const Routine &Body) {
  llvm::SmallSetVector<const Routine *, 8> Callers;
  Callers.insert(&Body);
  for (size_t Next = 0; Next != Callers.size(); ++Next) {
    const Routine &Each = *Callers[Next];
    if (Each.Uses.empty() && Each.Body.Role != Function::Main)
      return false;
    for (const Routine::Use &Call : Each.Uses) {
      if (Call.At->Kind == Op::Mention || Call.At->has(Trait::InLoop))
        return false;
      Callers.insert(Call.By);
    }
  }
  return true;
}

bool callersCanWait(const Linked &Code, const RoutineSet &Inside) {
  llvm::SetVector<const Routine *> Callers;
  Callers.insert(Inside.begin(), Inside.end());
  for (size_t Next = 0; Next != Callers.size(); ++Next)
    for (const Routine::Use &Call : Callers[Next]->Uses)
      Callers.insert(Call.By);
  auto LeadsIn = [&](const Routine *Each) { return Callers.contains(Each); };
  for (const Routine *Caller : llvm::drop_begin(Callers, Inside.size()))
    for (const Instruction &I : Caller->Body.Code) {
      const Effect Does = Code.effectsOf(I);
      const bool IsUnseen = I.Kind == Op::Call && Code.mayLeaveSight(I);
      if ((hasAny(Does, Effect::Waits) ||
           (IsUnseen && I.has(Trait::Reaches | Trait::Hinted))) &&
          llvm::none_of(Code.targets(I), LeadsIn))
        return true;
    }
  return false;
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

} // namespace clang::tidy::d3d12::gpu
