#include "checks/owners/Duties.h"
#include "llvm/ADT/SetVector.h"

namespace clang::tidy::d3d12::vm {

void Duties::addDestructors(const Kind *Of, Routines &To) const {
  llvm::SmallSetVector<const Kind *, 8> Kinds;
  Kinds.insert(Of);
  for (size_t Next = 0; Next != Kinds.size(); ++Next) {
    if (!Kinds[Next])
      continue;
    const Class &Declared = Kinds[Next]->Declared;
    if (const Routine *Body =
            Code.routine(Declared.Destructor, Declared.At.File))
      To.push_back(Body);
    const auto Bases = Kinds[Next]->Bases;
    Kinds.insert(Bases.begin(), Bases.end());
    for (const Name Part : Declared.Parts)
      Kinds.insert(Code.kind(Part, Declared.At.File));
  }
}

const RoutineSet &Duties::reachOf(const Routine *Entry) {
  const auto [Known, IsNew] = Reaches.try_emplace(Entry);
  Routines Pending;
  if (IsNew && Entry)
    Pending.push_back(Entry);
  else if (IsNew)
    addDestructors(Subject.Of, Pending);
  while (!Pending.empty()) {
    const Routine &Each = *Pending.pop_back_val();
    if (!Known->second.insert(&Each).second)
      continue;
    for (const Instruction &I : Each.Body.Code)
      if (I.Kind == Op::Call)
        llvm::append_range(Pending, Code.targets(I));
      else if ((I.Kind == Op::Delete || I.Kind == Op::Smart) && I.Label)
        addDestructors(Code.kind(I.Label, Each.Body.At.File), Pending);
  }
  return Known->second;
}

bool Duties::isOpen(Name Label) const {
  for (llvm::SmallVector<const Kind *> Pending{Subject.Of}; !Pending.empty();) {
    const Kind &Each = *Pending.pop_back_val();
    if (Each.Declared.InHeader && llvm::is_contained(Each.Declared.Open, Label))
      return true;
    llvm::append_range(Pending, Each.Bases);
  }
  return false;
}

bool Duties::isLeftToOthers(llvm::ArrayRef<AccessPath> Paths,
                            llvm::ArrayRef<Name> Labels) {
  // The users of a library, or the other files, are out of sight.
  const bool HasStrangers =
      !Seen.IsWhole ||
      (Subject.Of && !Subject.HasCallers && !Subject.Of->hasDestructor());
  if (Subject.Of && HasStrangers &&
      llvm::any_of(Labels, [&](Name Label) { return isOpen(Label); }))
    return true;
  auto IsOutsider = [&](const Routine *Each) {
    if (!Each)
      return true;
    auto Runs = [&](const Routine *Entry) {
      return reachOf(Entry).contains(Each);
    };
    return !Subject.Inside.contains(Each) && !Runs(nullptr) &&
           llvm::none_of(Subject.Entries, Runs) &&
           llvm::none_of(Subject.Constructors, Runs);
  };
  return llvm::any_of(Paths, [&](const AccessPath &Path) {
    return Flow().mayTake(Path, header(), IsOutsider);
  });
}

Routines Duties::takersOf(llvm::ArrayRef<AccessPath> Paths,
                          llvm::ArrayRef<Name> Labels) {
  Routines Found = Subject.Entries;
  Found.push_back(nullptr);
  llvm::erase_if(Found, [&](const Routine *Entry) {
    if (Entry && !Entry->may(Effect::Moves | Effect::Passes))
      return true;
    // It may strike the pointer out, and release the one that it was given.
    if (Entry && !Labels.empty() && Entry->Writes.mayHave(Labels.front()) &&
        Flow().takesArgument(*Entry))
      return false;
    return llvm::none_of(Paths, [&](const AccessPath &Path) {
      return Flow().mayTake(Path, header(), [&](const Routine *Each) {
        return reachOf(Entry).contains(Each);
      });
    });
  });
  return Found;
}

bool Duties::mayName(const Routine *Entry, llvm::ArrayRef<Name> Labels) {
  return llvm::any_of(reachOf(Entry), [&](const Routine *Each) {
    return Each->Body.Form != Function::Whole ||
           llvm::any_of(Labels,
                        [&](Name Label) { return Each->Names.mayHave(Label); });
  });
}

bool Duties::mayBeSetBeyond(Name Label, const Routines &Known) {
  if (Seen.MayNameUnseen(Code.spelling(Label), Code.spelling(header())) ||
      (Subject.Of ? isOpen(Label) : !Seen.IsWhole))
    return true;
  return llvm::any_of(Subject.Entries,
                      [&](const Routine *Each) {
                        return Each->Writes.mayHave(Label) &&
                               !llvm::is_contained(Known, Each);
                      }) ||
         llvm::any_of(Code.Routines, [&](const Routine &Each) {
           return (!Subject.Inside.contains(&Each) || Each.isMentioned()) &&
                  llvm::is_contained(Each.Body.Writes, Label) &&
                  !reachOf(nullptr).contains(&Each);
         });
}

bool Duties::areCalledTogether(const Routine &First,
                               const Routine &Second) const {
  return llvm::any_of(First.Uses, [&](const Routine::Use &One) {
    return !Subject.Inside.contains(One.By) &&
           llvm::any_of(Second.Uses, [&](const Routine::Use &Other) {
             return Other.By == One.By && Other.At > One.At;
           });
  });
}

} // namespace clang::tidy::d3d12::vm
