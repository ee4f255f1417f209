// Which of the faults that a driver meets do not rest on its order of calls.

#include "checks/model/Hints.h"
#include "checks/owners/Life.h"

namespace clang::tidy::d3d12::vm {

/// Whether another element is among them.
static bool hasSibling(const Miscount &Leak,
                       llvm::ArrayRef<AccessPath> Released) {
  return !Leak.Path.empty() &&
         llvm::any_of(Released, [&](const AccessPath &Each) {
           return Each == Leak.Path;
         });
}

/// Whether it is lost with one element, which the code has expected to find.
static bool picksElement(const Miscount &Leak) {
  const Instruction &I = *Leak.At.front().At;
  return I.Kind == Op::Erase && I.has(Trait::Used);
}

static Choices only(const Choices &All,
                    llvm::function_ref<bool(const Choice &)> IsWanted) {
  Choices Some;
  llvm::copy_if(All, std::inserter(Some, Some.end()), IsWanted);
  return Some;
}

bool Life::isLeftToOthers(const Miscount &Fault) {
  return (Fault.WasReturned && !Subject.HasCallers && !OwnsResults) ||
         Who.isLeftToOthers(Fault.Paths, Fault.Labels);
}

/// Whether some way through it, with no failure, leaves less in the object.
bool Life::mayEmpty(const Routine &Entry) {
  const auto Own = Tried.find(&Entry);
  auto Empties = [&](const State &S) {
    return S.Books.Failure == Full.Books.Failure && !hasFailed(Entry, S) &&
           S.Books.balance() < Full.Books.balance() &&
           // The side of a guess that does less is no emptier than the other.
           (S.Books.Doubts == Full.Books.Doubts ||
            Own->second.Best->Books.Doubts != Full.Books.Doubts ||
            !Own->second.Shifts);
  };
  return Own != Tried.end() && Own->second.Best &&
         (Empties(*Own->second.Best) ||
          llvm::any_of(Own->second.Others, Empties));
}

Routines Life::emptiersOf(const Miscount &Fault) {
  Routines Takers = Who.takersOf(Fault.Paths, Fault.Labels);
  llvm::erase_if(Takers, [&](const Routine *Each) {
    // A destructor that does not name it gets only what an entry has put aside.
    if (!Each)
      return !Who.mayName(nullptr, Fault.Labels);
    return Fills.count(Each) && !mayEmpty(*Each) &&
           llvm::any_of(Fault.Paths, [&](const AccessPath &Path) {
             return llvm::is_contained(Fills[Each], Path);
           });
  });
  return Takers;
}

/// Whether it cannot be the first call after the constructor.
bool Life::needsFilling(const Routine &Entry) {
  const Turn Made = take(&Entry, Fresh);
  return !Runner.isSpent() &&
         (!Made.Best || Made.Best->Books.balance() == Fresh.Books.balance());
}

/// Whether callers may be meant to call \p Taker before the entry of \p In.
bool Life::mayComeFirst(const Routine &Taker, const Miscount &Leak,
                        const Turn &In) {
  const auto Own = Tried.find(&Taker);
  if (Who.areCalledTogether(Taker, *In.Entry))
    return true;
  const bool IsTeardown = Own != Tried.end() && Own->second.Best &&
                          !Own->second.Untouched &&
                          !Own->second.Released.empty();
  // It expects to find something, which is gone after a teardown.
  if (Leak.IsReplaced || In.Expects)
    return !IsTeardown || (!In.Expects && !needsFilling(*In.Entry));
  // To clear a container that is sure to be empty would be pointless.
  return Leak.At.front().At->Kind != Op::Erase ||
         !Taker.Writes.mayHave(Leak.Labels.front()) ||
         (!hasArguments(*In.Entry) &&
          suggests(Code.spelling(In.Entry->Body.Spelling), Hint::TearsDown));
}

bool Life::mayBeEmptiedFirst(const Miscount &Leak, const Turn &In) {
  return llvm::any_of(emptiersOf(Leak), [&](const Routine *Taker) {
    return Taker && Taker != In.Entry && mayComeFirst(*Taker, Leak, In);
  });
}

/// Whether a release may have been passed over for a value that the owner's
/// users could have had otherwise.
bool Life::restsOnMadeUpState(const Miscount &Leak, const Choices &Chosen) {
  Routines Known = Who.takersOf(Leak.Paths, Leak.Labels);
  Known.push_back(Leak.Gained.back().In);
  return Leak.IsGuessed || llvm::any_of(Chosen, [&](const Choice &Each) {
           return Branches.passedBy(Each).Moves &&
                  (!Each.DecidedBy ||
                   Who.mayBeSetBeyond(Each.DecidedBy, Known));
         });
}

/// Whether a public function on the way says that it is for a full object.
static bool isRenewal(const Story &Loss, const Linked &Code) {
  return llvm::any_of(Loss, [&](const Site &Call) {
    const Function &Body = Call.In->Body;
    return Body.IsPublic && !runsOnce(*Call.In) &&
           suggests(Code.spelling(Body.Spelling), Hint::Renews);
  });
}

bool Life::isRealLoss(const Miscount &Leak, const Turn &In) {
  const Routine &Entry = *In.Entry;
  const bool Picks = picksElement(Leak);
  if (Leak.Kind != Miscount::Lost || Leak.Path.empty() || Leak.Gained.empty() ||
      (!Leak.Failure.empty() && !Leak.IsDeviceLost && !Picks) || !In.Best ||
      isGone(*In.Best) || isLeftToOthers(Leak))
    return false;
  // One that sets an object up may expect to find it empty.
  const Routine &Giver = *Leak.Gained.back().In;
  const bool SetsUp =
      Leak.IsReplaced || Entry.may(Effect::Obtains) ||
      suggests(Code.spelling(Entry.Body.Spelling), Hint::Starts);
  if (SetsUp && !In.Expects && !Picks && !Leak.IsDeviceLost && !Leak.WasUsed &&
      !isRenewal(Leak.At, Code) && Giver.Body.Role == Function::Plain &&
      (&Giver == &Entry || !needsFilling(Entry)))
    return false;
  // Its own release may have been skipped for the state that it was given.
  const Choices Chosen = only(In.Chosen, [&](const Choice &Each) {
    return !Picks || (!Each.Branch->B && !Each.IsFree);
  });
  if (llvm::is_contained(Who.takersOf(Leak.Paths, Leak.Labels), &Entry) &&
      !hasSibling(Leak, In.Released) &&
      (!In.Shifts || Entry.may(Effect::Releases)) &&
      restsOnMadeUpState(Leak, Chosen))
    return false;
  return !mayBeEmptiedFirst(Leak, In);
}

/// Whether the destructor clears a container that only an entry which is told
/// what to release can empty. That would be pointless if it were sure to be
/// empty.
bool Life::isClearedFull(const Miscount &Leak) {
  return Leak.Kind == Miscount::Lost && !Leak.Path.empty() &&
         !Leak.Gained.empty() && Leak.At.front().At->Kind == Op::Erase &&
         !isLeftToOthers(Leak) &&
         llvm::all_of(emptiersOf(Leak), [&](const Routine *Each) {
           return Each && hasArguments(*Each) &&
                  (Each == Leak.Gained.back().In ||
                   !suggests(Code.spelling(Each->Body.Spelling),
                             Hint::TearsDown));
         });
}

/// For a fault of one call on the full object, which has an earlier cause.
bool Life::isReal(const Miscount &Fault, const Turn &In) {
  if (Fault.isLeak())
    return In.Entry ? isRealLoss(Fault, In) : isClearedFull(Fault);
  if (Fault.Gained.empty())
    return false;
  if (Fault.Kind == Miscount::ReleasedAgain)
    return true;
  if (Fault.Kind != Miscount::OutlivesLibrary &&
      Fault.Kind != Miscount::OutlivesDevice)
    return false;
  return !isLeftToOthers(Fault) &&
         llvm::all_of(emptiersOf(Fault), [&](const Routine *Each) {
           return !Each || Each == In.Entry;
         });
}

/// For a fault of the destruction after \p Before. \p Alone is without that
/// call.
bool Life::isRealAtDestruction(const Miscount &Fault, const Turn &Before,
                               const Turn &Alone) {
  if (Fault.Kind == Miscount::OutlivesLibrary)
    return Fault.At.front().Turn == Before.Number && isReal(Fault, Before);
  if (Fault.Kind != Miscount::ReleasedAgain || Fault.Gained.empty() ||
      llvm::none_of(Before.Released, [&](const AccessPath &Path) {
        return llvm::is_contained(Fault.Paths, Path);
      }))
    return false;
  // It may pay for a reference that a call which the driver has not made adds.
  const Routine &Entry = *Before.Entry;
  if (llvm::any_of(Subject.Entries, [&](const Routine *Other) {
        return Other != &Entry && Other->Names.mayHave(Fault.Labels.front()) &&
               (Fills.count(Other) ? Who.areCalledTogether(Entry, *Other)
                                   : Other->may(Effect::Obtains) &&
                                         !llvm::is_contained(Fillers, Other) &&
                                         !Tried.count(Other));
      }))
    return false;
  // Less than a whole teardown may always be followed by a refill.
  return hasArguments(Entry) ||
         Before.Released.size() >= Alone.Released.size() ||
         llvm::none_of(Subject.Entries, [&](const Routine *Other) {
           return Fills.count(Other) &&
                  Fills[Other].size() <= Before.Released.size() &&
                  llvm::is_contained(Fills[Other], Fault.Path);
         });
}

/// Whether the call \p Before has put out of the destructor's reach what that
/// would have released, by changing the index, count or mode that it goes by.
bool Life::isStranded(const Miscount &Leak, const Turn &Before, const Turn &End,
                      const Turn &Alone) {
  const Choices OfModes =
      only(End.Chosen, [](const Choice &Each) { return !Each.Branch->B; });
  return Leak.Kind == Miscount::Lost && !Leak.Gained.empty() &&
         Alone.Faults.empty() && Leak.Gained.front().Turn != Before.Number &&
         hasSibling(Leak, Alone.Released) && !isLeftToOthers(Leak) &&
         llvm::is_contained(Who.takersOf(Leak.Paths, Leak.Labels),
                            Before.Entry) &&
         llvm::all_of(emptiersOf(Leak),
                      [&](const Routine *Each) {
                        return !Each || Each == Before.Entry;
                      }) &&
         !restsOnMadeUpState(Leak, OfModes);
}

/// Whether the teardown releases other objects that can be released one by one
/// as well, so that callers are not expected to.
bool Life::isOneOfItsKind(const Routines &Takers, const Ending &Own) {
  return Own.countPerItem(Takers) == Takers.size() &&
         llvm::any_of(Own.Released, [&](const AccessPath &Path) {
           return Own.countPerItem(Who.takersOf(Path, {})) != 0;
         });
}

bool Life::passesOver(const Choice &Taken, const Miscount &Leak) {
  const Region &Other = Branches.passedBy(Taken);
  return Other.Moves && Other.Names.mayHave(Leak.Labels.front());
}

/// Whether it is in a global of another group of functions, which an entry has
/// only called.
bool Life::isOfOtherGroup(const Miscount &Leak) const {
  return !Subject.Of && llvm::any_of(Leak.Gained, [&](const Site &Call) {
    return !Call.In->Body.Owner && Call.In->Body.Role == Function::Plain &&
           !Subject.Inside.contains(Call.In) &&
           llvm::any_of(Call.In->Body.Code, [&](const Instruction &I) {
             return I.Kind == Op::Global &&
                    I.Class == Leak.Paths.front().front();
           });
  });
}

bool Life::isLeftBehind(const Miscount &Leak, const Ending &Own,
                        const Ending &Usual) {
  // What the owner's own AddRef takes is for its Release to give back.
  auto CountsOwner = [&](const Site &Call) { return countsOwner(*Call.In); };
  if (Leak.Paths.empty() || Leak.Gained.empty() ||
      llvm::any_of(Leak.Gained, CountsOwner) || isOfOtherGroup(Leak) ||
      isLeftToOthers(Leak))
    return false;
  const Routines Takers = emptiersOf(Leak);
  if (Takers.empty())
    return (Subject.Of && Subject.Of->hasDestructor()) ||
           !Usual.Released.empty();
  if (llvm::any_of(Takers, [&](const Routine *Each) {
        return Own.Incomplete.contains(Each);
      }))
    return llvm::all_of(Takers,
                        [&](const Routine *Each) {
                          return Own.Preempted.contains(Each) ||
                                 Each == Leak.Gained.back().In;
                        }) &&
           !Own.Preempted.empty() && !Leak.IsGuessed;
  if (Leak.Kind == Miscount::Surplus)
    return !suggests(Code.spelling(Leak.At.back().In->Body.Spelling),
                     Hint::Counts) &&
           Own.countPerItem(Takers) == 0;
  auto PassesOver = [&](const Choice &Each) { return passesOver(Each, Leak); };
  if (hasSibling(Leak, Usual.Released) || isOneOfItsKind(Takers, Own))
    return true;
  if (Own.countPerItem(Takers) != 0)
    return false;
  if (llvm::any_of(Own.Chosen, PassesOver))
    return !restsOnMadeUpState(Leak, Own.Chosen);
  // The array that it is in goes.
  if (const Op By = Leak.At.front().At->Kind;
      (By == Op::Delete || By == Op::Free) && Leak.Path.size() == 1)
    return !Leak.IsGuessed;
  // The same field of another part is released.
  return !Leak.IsGuessed && Leak.Path.size() > 1 &&
         llvm::any_of(Usual.Released, [&](const AccessPath &Each) {
           return Each.size() > 1 && Each.back() == Leak.Path.back();
         });
}

void Life::keepLeftBehind(const Ending &Own, const Ending &Usual) {
  for (const Miscount &Leak : Own.Leaks) {
    if (!isLeftBehind(Leak, Own, Usual))
      continue;
    const Choices Skips = only(Own.Chosen, [&](const Choice &Each) {
      return !Each.Branch->B && Each.DecidedBy &&
             Each.DecidedBy != Leak.Labels.front() && passesOver(Each, Leak);
    });
    Found.push_back(Leak);
    if (Skips.size() == 1)
      Found.back().Skip = Skips.begin()->Branch;
  }
}

} // namespace clang::tidy::d3d12::vm
