#include "checks/owners/EmptyGlobals.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

namespace clang::tidy::d3d12::vm {

/// The one function without a caller through which all of \p Some are reached,
/// or null.
static const Routine *soleRoot(llvm::ArrayRef<const Routine *> Some,
                               const Linked &Code, const Sight &Seen) {
  const Routine *Root = nullptr;
  llvm::SmallSetVector<const Routine *, 8> Callers(Some.begin(), Some.end());
  for (size_t Next = 0; Next != Callers.size(); ++Next) {
    const Routine &Each = *Callers[Next];
    if (Each.Uses.empty() && std::exchange(Root, &Each))
      return nullptr;
    for (const Routine::Use &Call : Each.Uses) {
      if (Call.At->Kind == Op::Mention ||
          (Each.Body.IsPublic && Seen.mayBeUsed(Code, Each.Body.Spelling)))
        return nullptr;
      Callers.insert(Call.By);
    }
  }
  return Root;
}

EmptyGlobals::EmptyGlobals(const Linked &Code, const Sight &Seen) {
  llvm::MapVector<Name, Variable> ByKey;
  llvm::DenseSet<Name> Unfollowed;
  for (const Routine &Each : Code.Routines) {
    const std::vector<Name> &Writes = Each.Body.Writes;
    if (Each.Body.Form != Function::Whole)
      Unfollowed.insert(Writes.begin(), Writes.end());
    for (const Instruction &I : Each.Body.Code) {
      if (I.Kind == Op::Gap)
        Unfollowed.insert(I.Label);
      if (I.Kind != Op::Global || !I.Class)
        continue;
      Variable &Own = ByKey[I.Class];
      Own.Empty = &I;
      if (!I.has(Trait::Empty))
        Unfollowed.insert(I.Label);
      if (llvm::is_contained(Writes, I.Label))
        Own.Writers.push_back(&Each);
    }
  }
  for (Variable &Each : llvm::make_second_range(ByKey)) {
    if (Each.Writers.empty() || Unfollowed.contains(Each.Empty->Label) ||
        (!Each.Empty->has(Trait::Internal) &&
         Seen.mayBeUsed(Code, Each.Empty->Label)))
      continue;
    if (const Routine *Root = soleRoot(Each.Writers, Code, Seen))
      ByRoot[Root].push_back(Each.Empty);
    Variables.push_back(std::move(Each));
  }
}

Globals EmptyGlobals::of(const RoutineSet &Group) const {
  Globals Found;
  for (const Variable &Each : Variables)
    if (llvm::all_of(Each.Writers, [&](const Routine *Writer) {
          return Group.contains(Writer);
        }))
      Found.push_back(Each.Empty);
  return Found;
}

} // namespace clang::tidy::d3d12::vm
