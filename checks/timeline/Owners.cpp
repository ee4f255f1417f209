#include "checks/timeline/Owners.h"
#include "checks/machine/Machine.h"
#include "checks/machine/Owner.h"
#include "checks/model/Hints.h"
#include "llvm/ADT/STLExtras.h"

namespace clang::tidy::d3d12::vm {

using llvm::SmallVector;

namespace {

class Driver {
public:
  Driver(const Owner &Subject, const Linked &Code, Skips &Branches,
         const Sight &Seen, std::vector<OwnerFault> &Found)
      : Subject(Subject), Code(Code), Seen(Seen), Found(Found),
        Runner(Code, Branches, Seen, Aim::Timeline, TimelineBudget),
        CallersCanWait(callersCanWait(Code, Subject.Entries, Subject.Inside)) {
    Runner.IsDriven = true;
    for (const Routine *Each : llvm::reverse(Subject.Constructors))
      Constructor =
          Each->Body.Role == Function::Constructor ? Each : Constructor;
  }

  /// Does what \p Wanted has of submitting and resizing, and gives what is left
  /// since the object that it starts from does not come to it.
  Effect drive(bool Constructs, Effect Wanted);

private:
  /// A null entry destroys the object.
  States call(const Routine *Entry, States Before);
  States initialize(States Before);
  States attempt(const Routine *Earlier, const Routine *Entry,
                 const States &Before);
  Routines frameAround(const Routine &Submitter) const;
  void drawAfterRequests(const States &Before);
  bool drawFrames(const Routine &Submitter, const States &Start);
  bool resizeTwice(const Routine &Entry, const States &Start);
  bool isWorker(const Routine &Entry) const;
  bool mayIntervene(const Routine &Other, const Fault &What,
                    const Routine *Entry) const;
  void tryToAvert(const Routine &Other, const Routine *Entry,
                  const States &Before, bool Returns,
                  std::vector<Fault> &Faults);
  bool isReleasedByCaller(Name Label) const;
  bool mayBeAvertedElsewhere(const Fault &What, const Routine *Entry) const;
  const Routine *lastInitializer() const {
    return Initializers.empty() ? Constructor : Initializers.back();
  }
  Routines entriesThat(Effect Does, Effect DoesNot = Effect::None) const;

  const Owner &Subject;
  const Linked &Code;
  const Sight &Seen;
  std::vector<OwnerFault> &Found;
  Machine Runner;
  const bool CallersCanWait;
  const Routine *Constructor = nullptr;
  Value Self;
  Routines Initializers, Frame;
  /// The turn of the last call that set the object up.
  unsigned LastInitializer = 0;
  std::vector<Fault> Met;
};

} // namespace

Routines Driver::entriesThat(Effect Does, Effect DoesNot) const {
  constexpr size_t MaxEntries = 12;
  Routines Some;
  for (const Routine *Each : Subject.Entries)
    if (Each->may(Does) && !Each->may(DoesNot) && Some.size() != MaxEntries &&
        !llvm::is_contained(Initializers, Each))
      Some.push_back(Each);
  return Some;
}

States Driver::call(const Routine *Entry, States Before) {
  States After;
  if (Entry) {
    After = Runner.call(*Entry, std::move(Before), Self);
  } else {
    After = std::move(Before);
    const auto *Any = llvm::find_if(Subject.Entries, [](const Routine *Each) {
      return Each->Body.Form == Function::Whole;
    });
    assert(Any != Subject.Entries.end() && "a frame has been drawn");
    for (State &S : After)
      Runner.destroyObject(S, Self, Subject.Of, **Any);
  }
  // A caller does not go on as usual after a failure.
  llvm::erase_if(After, [&](const State &S) {
    return S.HasEnded || (Entry && hasFailed(*Entry, S));
  });
  // The next call costs as much as there are states.
  constexpr size_t MaxStates = 3;
  thin(After, MaxStates);
  return After;
}

static size_t liveObjects(const State &S) {
  return llvm::count_if(S.Objects, [](const auto &Entry) {
    return Entry.second.References > 0 && !Entry.second.IsBlock;
  });
}

/// Whether a call has resized a swap chain that was there before it.
static bool hasOnlyResized(const State &Before, const State &After) {
  return After.Done.Resizes != Before.Done.Resizes &&
         llvm::any_of(
             llvm::make_second_range(Before.Objects),
             [](const Object &Each) { return Each.Queue || Each.Owner; });
}

/// Calls each entry that adds objects. One that is called too early meets a
/// null pointer, and gets a second chance.
States Driver::initialize(States Before) {
  const bool IsBuilt = Constructor && Constructor->may(Effect::MakesVital);
  for (unsigned Pass = 0; Pass != 2; ++Pass)
    for (const Routine *Each : entriesThat(
             Pass ? Effect::MakesVital | Effect::Makes : Effect::MakesVital)) {
      // What makes only buffers and the like may as well be part of a frame.
      if (!Each->may(Effect::MakesVital) &&
          (Each->may(Effect::Presents) ||
           !(runsOnce(*Each) ||
             suggests(Code.spelling(Each->Body.Spelling), Hint::Starts))))
        continue;
      Runner.Faults.clear();
      States After = call(Each, Before);
      if (After.empty() || hasOnlyResized(Before.front(), After.front()) ||
          liveObjects(After.front()) <= liveObjects(Before.front()))
        continue;
      Before = std::move(After);
      for (const Fault &Own : Runner.Faults)
        if (Own.Kind < Fault::NeverReset && !Own.spansTurns() &&
            !mayBeAvertedElsewhere(Own, Each))
          Found.push_back({Own, nullptr, Each, Subject.Of});
      // One that makes what it lacks as it draws is called again.
      if (!Each->may(Effect::Presents) &&
          !(IsBuilt && Each->may(Effect::Submits) &&
            Each->may(Effect::ResetsAllocator) &&
            entriesThat(Effect::Submits).size() == 1))
        Initializers.push_back(Each);
    }
  return Before;
}

/// Whether it is what a thread runs, and blocks only until it is given work.
bool Driver::isWorker(const Routine &Entry) const {
  return !Entry.may(Effect::Waits | Effect::LeavesSight) &&
         !Entry.Uses.empty() && Entry.may(Effect::Records) &&
         llvm::all_of(Entry.Uses, [&](const Routine::Use &Call) {
           return Subject.Inside.contains(Call.By) ||
                  llvm::is_contained(Code.Callbacks, Call.By);
         });
}

/// Whether a caller may call \p Other before \p Entry in order to avert \p
/// What.
bool Driver::mayIntervene(const Routine &Other, const Fault &What,
                          const Routine *Entry) const {
  if (&Other == Entry || Other.may(Effect::Resizes) ||
      llvm::is_contained(Initializers, &Other) ||
      !Other.may(What.Kind == Fault::BufferHeld
                     ? Effect::Releases
                     : Effect::Waits | Effect::MayWait))
    return false;
  if (What.Kind == Fault::BufferHeld && What.Within == Self.Base &&
      !Other.Names.mayHave(What.Label) && !Other.may(Effect::LeavesSight))
    return false;
  if ((llvm::is_contained(Frame, &Other) && llvm::is_contained(Frame, Entry)) ||
      (What.Kind != Fault::BufferHeld && isWorker(Other)))
    return false;
  // No caller starts another frame in order to end the last.
  if (const auto *Own = llvm::find(Frame, &Other);
      !Entry && std::any_of(Own, Frame.end(), [](const Routine *Each) {
        return Each->may(Effect::Submits);
      }))
    return false;
  // The callers in sight make the other calls, and never this one.
  auto IsCalled = [](const Routine *Each) {
    return !Each || !Each->Uses.empty();
  };
  if (Seen.IsWhole && Other.Uses.empty() && IsCalled(Entry) && !Frame.empty() &&
      llvm::all_of(Frame, IsCalled))
    return false;
  // One that is told what to make waits for its own sake.
  if (Other.may(Effect::Makes) && Other.Body.Parameters.size() > 1 &&
      !suggests(Code.spelling(Other.Body.Spelling), Hint::Waits))
    return false;
  // What runs once comes before the first frame, or after the last.
  const bool FollowsFrame = What.Second.Turn > LastInitializer;
  return !Entry || runsOnce(*Entry) ||
         !(FollowsFrame ? runsOnce(Other, Subject.Inside)
                        : runsLast(Other, Subject.Inside));
}

/// Drops the faults that a call of \p Other before \p Entry averts.
void Driver::tryToAvert(const Routine &Other, const Routine *Entry,
                        const States &Before, bool Returns,
                        std::vector<Fault> &Faults) {
  auto MayAvert = [&](const Fault &Each) {
    return Each.spansTurns() && Each.Kind != Fault::NeverReset &&
           Each.Kind < Fault::DeadResource && mayIntervene(Other, Each, Entry);
  };
  if (llvm::none_of(Faults, MayAvert))
    return;
  // What only polls leaves it to the caller to act on the answer.
  if (Other.Body.Result != Function::Nothing &&
      (Other.Effects & ~Effect::Passes) == Effect::Waits)
    return llvm::erase_if(Faults, MayAvert);
  States Between = call(&Other, Before);
  Runner.Faults.clear();
  // It is no order of calls if the second meets a null pointer.
  if (call(Entry, std::move(Between)).empty() && Returns && !Runner.isSpent() &&
      Other.Body.Form == Function::Whole)
    return;
  llvm::erase_if(Faults, [&](const Fault &Each) {
    return MayAvert(Each) && !Each.isAmong(Runner.Faults);
  });
}

/// Whether a caller releases the field \p Label itself, or by a method that is
/// not driven.
bool Driver::isReleasedByCaller(Name Label) const {
  auto IsOutside = [&](const Routine *Each) {
    return !Subject.Inside.contains(Each);
  };
  return llvm::any_of(Code.Routines, [&](const Routine &Each) {
    if (!Each.may(Effect::Releases) || !Each.Names.mayHave(Label))
      return false;
    if (!IsOutside(&Each))
      return !llvm::is_contained(Subject.Entries, &Each) &&
             Each.Body.Role == Function::Plain &&
             llvm::any_of(Each.Uses, [&](const Routine::Use &Call) {
               return IsOutside(Call.By);
             });
    return llvm::is_contained(Subject.Of->Declared.Open, Label) &&
           llvm::is_contained(Each.Body.Writes, Label);
  });
}

/// Whether code that the driver does not run may avert \p What.
bool Driver::mayBeAvertedElsewhere(const Fault &What,
                                   const Routine *Entry) const {
  if (What.Kind == Fault::NeverReset) {
    if (!What.IsPrivate || hasUnseenMethod(Code, Seen, *Subject.Of))
      return true;
    Routines Users(Subject.Inside.begin(), Subject.Inside.end());
    if (llvm::is_contained(Subject.Of->Declared.Open, What.Label))
      for (const Routine &Each : Code.Routines)
        if (Each.Names.mayHave(What.Label))
          Users.push_back(&Each);
    return hasOtherReset(Code, Users, Runner.Resets);
  }
  const Class &Declared = Subject.Of->Declared;
  const bool SeesCallers =
      Subject.HasCallers && (Seen.IsWhole || !Declared.InHeader);
  // A wait may miss only because of the values that earlier calls signalled.
  if (!What.spansTurns())
    return What.Missed && !(SeesCallers && llvm::is_contained(Frame, Entry));
  // Some other call may have made the view anew.
  if (What.Kind >= Fault::DeadResource)
    return !What.First || What.First.Turn != What.Second.Turn ||
           !entriesThat(Effect::Lends | Effect::Makes, Effect::Submits).empty();
  if (hasUnseenMethod(Code, Seen, *Subject.Of) ||
      What.Kind == Fault::ReleasedBeforeSubmit)
    return true;
  if (What.Kind == Fault::BufferHeld)
    return isReleasedByCaller(What.Label);
  // No caller is meant to wait between the frames of a class that presents
  // them.
  const bool IsOwnAffair = What.Kind == Fault::ResetInFlight &&
                           What.IsPrivate && llvm::is_contained(Frame, Entry) &&
                           llvm::any_of(Frame, [](const Routine *Each) {
                             return Each->may(Effect::Presents);
                           });
  return (!SeesCallers && !IsOwnAffair &&
          (!What.IsPrivate || Declared.ShowsQueue)) ||
         CallersCanWait;
}

/// Calls \p Entry, and keeps the faults that are certain.
States Driver::attempt(const Routine *Earlier, const Routine *Entry,
                       const States &Before) {
  Runner.Faults.clear();
  States After = call(Entry, Before);
  std::vector<Fault> New;
  for (const Fault &Each : Runner.Faults)
    if (!Each.isAmong(Met)) {
      Met.push_back(Each);
      if (!mayBeAvertedElsewhere(Each, Entry))
        New.push_back(Each);
    }
  for (const Routine *Other : Subject.Entries)
    tryToAvert(*Other, Entry, Before, !After.empty(), New);
  for (const Fault &Each : New)
    Found.push_back(
        {Each, Each.spansTurns() ? Earlier : nullptr, Entry, Subject.Of});
  return After;
}

/// The calls that make up a frame: as a caller in sight has them, or else with
/// one that opens the list.
Routines Driver::frameAround(const Routine &Submitter) const {
  Routines Calls =
      callsAround(Code, Submitter, Subject.Entries, Subject.Inside);
  llvm::erase_if(Calls, [&](const Routine *Each) {
    return Each->Body.Form != Function::Whole ||
           llvm::is_contained(Initializers, Each);
  });
  const Routines Openers = entriesThat(Effect::OpensList, Effect::Submits);
  if (!Openers.empty() && llvm::none_of(Calls, [](const Routine *Each) {
        return Each->may(Effect::OpensList);
      }))
    Calls.insert(Calls.begin(), Openers.front());
  return Calls;
}

/// A resize is often only asked for, and done by the next frame.
void Driver::drawAfterRequests(const States &Before) {
  constexpr size_t MaxRequests = 4;
  size_t Made = 0;
  if (llvm::none_of(Frame, [](const Routine *Each) {
        return Each->may(Effect::Resizes);
      }))
    return;
  for (const Routine *Request : Subject.Entries) {
    if (Request->may(~Effect::Passes) || Request->Body.Writes.empty() ||
        Made++ >= MaxRequests)
      continue;
    States Now = call(Request, Before);
    for (const Routine *Each : Frame)
      Now = attempt(Request, Each, Now);
  }
}

bool Driver::drawFrames(const Routine &Submitter, const States &Start) {
  constexpr unsigned Frames = 5;
  Frame = frameAround(Submitter);
  States Now = Start;
  for (unsigned Drawn = 0; Drawn != Frames; ++Drawn) {
    const unsigned Before = Now.front().Done.Submits;
    for (const Routine *Each : Frame)
      if (States After =
              attempt(Drawn ? &Submitter : lastInitializer(), Each, Now);
          !After.empty() || Each == &Submitter)
        Now = std::move(After);
    if (Now.empty() || Now.front().Done.Submits == Before)
      return Drawn != 0;
    // Two frames leave running what a ring lets run.
    if ((Drawn == 1 || runsOnce(Submitter)) &&
        llvm::any_of(Now, [](const State &S) { return S.Gpu.Pending; })) {
      for (const Routine *Next : entriesThat(
               Effect::Releases | Effect::Resizes | Effect::ResetsAllocator))
        if (!llvm::is_contained(Frame, Next) &&
            !(Seen.IsWhole && runsOnlyBefore(*Next, Submitter, Subject.Inside)))
          attempt(&Submitter, Next, Now);
      attempt(&Submitter, nullptr, Now);
      drawAfterRequests(Now);
    }
    if (runsOnce(Submitter))
      break;
  }
  return true;
}

/// The first may be what fetches the buffers that the second must let go of.
bool Driver::resizeTwice(const Routine &Entry, const States &Start) {
  States Once = attempt(lastInitializer(), &Entry, Start);
  llvm::erase_if(Once, [&](const State &S) {
    return S.Done.Resizes == Start.front().Done.Resizes;
  });
  if (!Once.empty() && !Entry.may(Effect::Submits) && !runsOnce(Entry))
    attempt(&Entry, &Entry, Once);
  return !Once.empty();
}

Effect Driver::drive(bool Constructs, Effect Wanted) {
  States Start(1);
  Self = Constructs ? Runner.newObject(Start.front(), *Subject.Of)
                    : Runner.unknownObject();
  if (Constructs && Constructor)
    Start = call(Constructor, std::move(Start));
  if (Start.empty())
    return Wanted;
  if (Constructs)
    Start = initialize(std::move(Start));
  else
    Initializers =
        entriesThat(Effect::MakesVital, Effect::Presents | Effect::Resizes);
  LastInitializer = Runner.Turn;
  Runner.setBudget(TimelineBudget);
  Effect Left = Wanted;
  for (const Routine *Each : entriesThat(Wanted & Effect::Resizes))
    if (resizeTwice(*Each, Start))
      Left &= ~Effect::Resizes;
  for (const Routine *Each : entriesThat(Wanted & Effect::Submits))
    if (drawFrames(*Each, Start))
      Left &= ~Effect::Submits;
  return Left;
}

std::vector<OwnerFault> driveOwners(const Linked &Code, Skips &Branches,
                                    const Sight &Seen, ForEach Run) {
  std::vector<Owner> Subjects = classesOf(Code);
  // Nothing is running any more once the device is lost.
  for (Owner &Subject : Subjects)
    llvm::erase_if(Subject.Entries, [&](const Routine *Each) {
      return suggests(Code.spelling(Each->Body.Spelling), Hint::Recovers);
    });
  llvm::erase_if(Subjects, [](const Owner &Subject) {
    return llvm::none_of(Subject.Entries, [](const Routine *Each) {
      return Each->may(Effect::Submits | Effect::Resizes);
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
