#include "checks/timeline/Owners.h"
#include "checks/timeline/Machine.h"
#include "llvm/ADT/STLExtras.h"

namespace clang::tidy::d3d12::gpu {

using llvm::ArrayRef;
using llvm::SmallVector;
using Routines = SmallVector<const Routine *>;

namespace {

/// A class, with the functions that work on it.
struct Owner {
  const Kind &Of;
  RoutineSet Inside;
  /// The functions that other code calls or may call, in source order.
  Routines Entries;
  const Routine *Constructor = nullptr;
  bool HasCallers = false;
};

class Driver {
public:
  Driver(const Owner &Subject, const Linked &Code, Skips &Branches,
         const Sight &Seen, std::vector<OwnerFault> &Found)
      : Subject(Subject), Code(Code), Seen(Seen), Found(Found),
        Runner(Code, Branches, Seen.IsWhole) {}

  /// Whether the object that it starts from has submitted any work.
  bool drive(bool Constructs);

private:
  /// A null entry destroys the object.
  States call(const Routine *Entry, States Before);
  States initialize(States Before);
  States attempt(const Routine *Earlier, const Routine *Entry,
                 const States &Before);
  bool drawFrames(const Routine &Submitter, const States &Start);
  bool isCertain(const Fault &What, const Routine *Entry, const States &Before);
  bool isAvertedBy(const Routine &Other, const Fault &What,
                   const Routine *Entry, const States &Before);
  bool hasUnseenMethod(const Kind &Of) const;
  Routines entriesThat(Effect Does, Effect DoesNot = Effect::None) const;

  const Owner &Subject;
  const Linked &Code;
  const Sight &Seen;
  std::vector<OwnerFault> &Found;
  Machine Runner;
  Value Self;
  Routines Initializers;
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
    for (State &S : After)
      Runner.destroyObject(S, Self, *Subject.Entries.front());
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

/// Calls each entry that adds objects. One that is called too early meets a
/// null pointer, and gets a second chance.
States Driver::initialize(States Before) {
  for (unsigned Pass = 0; Pass != 2; ++Pass)
    for (const Routine *Each : entriesThat(Effect::MakesVital)) {
      States After = call(Each, Before);
      if (After.empty() ||
          liveObjects(After.front()) <= liveObjects(Before.front()))
        continue;
      Before = std::move(After);
      // One that makes what it lacks as it draws is called again.
      if (!Each->may(Effect::Presents))
        Initializers.push_back(Each);
    }
  return Before;
}

bool Driver::hasUnseenMethod(const Kind &Of) const {
  const Class &Declared = Of.Declared;
  return (!Seen.IsWhole &&
          llvm::any_of(Declared.Methods,
                       [&](Name Key) {
                         return !Code.routine(Key, Declared.At.File);
                       })) ||
         Seen.MayNameUnseen(Code.spelling(Declared.Spelling)) ||
         llvm::any_of(Of.Bases,
                      [&](const Kind *Base) { return hasUnseenMethod(*Base); });
}

bool Driver::isAvertedBy(const Routine &Other, const Fault &What,
                         const Routine *Entry, const States &Before) {
  // What runs once is a teardown, and comes before no frame and no resize.
  if (&Other == Entry || (Entry && runsOnce(Other) && !runsOnce(*Entry)))
    return false;
  if (Other.Body.Form != Function::Whole)
    return true;
  States Between = call(&Other, Before);
  Runner.Faults.clear();
  const bool GoesOn = !call(Entry, std::move(Between)).empty();
  return (GoesOn || Runner.isSpent()) &&
         llvm::none_of(Runner.Faults,
                       [&](const Fault &Each) { return Each.isSameAs(What); });
}

bool Driver::isCertain(const Fault &What, const Routine *Entry,
                       const States &Before) {
  if (What.Kind == Fault::NeverReset)
    return What.IsPrivate && !hasUnseenMethod(Subject.Of) &&
           !hasOtherReset(
               Code, Routines(Subject.Inside.begin(), Subject.Inside.end()),
               Runner.Resets);
  if (!What.spansTurns())
    return true;
  // Some other call may have made the view anew, unless it was stillborn.
  if (What.Kind >= Fault::DeadResource)
    return What.First && What.First.Turn == What.Second.Turn &&
           entriesThat(Effect::Lends | Effect::Makes, Effect::Submits).empty();
  if (hasUnseenMethod(Subject.Of) || What.Kind == Fault::ReleasedBeforeSubmit)
    return false;
  const bool NeedsWait = What.Kind != Fault::BufferHeld;
  const Class &Declared = Subject.Of.Declared;
  const bool SeesCallers =
      Subject.HasCallers && (Seen.IsWhole || !Declared.InHeader);
  if (NeedsWait &&
      ((!SeesCallers && (!What.IsPrivate || Declared.ShowsQueue)) ||
       callersCanWait(Code, Subject.Inside)))
    return false;
  const Effect Averts =
      NeedsWait ? Effect::Waits | Effect::MayWait : Effect::Releases;
  return llvm::none_of(Subject.Entries, [&](const Routine *Other) {
    return Other->may(Averts) && !Other->may(Effect::Resizes) &&
           !llvm::is_contained(Initializers, Other) &&
           isAvertedBy(*Other, What, Entry, Before);
  });
}

/// Calls \p Entry, and keeps the faults that are certain.
States Driver::attempt(const Routine *Earlier, const Routine *Entry,
                       const States &Before) {
  Runner.Faults.clear();
  States After = call(Entry, Before);
  std::vector<Fault> Met = std::exchange(Runner.Faults, {});
  for (const Fault &Each : Met) {
    auto IsSame = [&](const Fault &Other) { return Other.isSameAs(Each); };
    if (std::none_of(std::as_const(Met).data(), &Each, IsSame) &&
        llvm::none_of(
            Found, [&](const OwnerFault &Old) { return IsSame(Old.What); }) &&
        isCertain(Each, Entry, Before))
      Found.push_back(
          {Each, Each.spansTurns() ? Earlier : nullptr, Entry, &Subject.Of});
  }
  return After;
}

bool Driver::drawFrames(const Routine &Submitter, const States &Start) {
  constexpr unsigned Frames = 5;
  const Routines Openers =
      Submitter.may(Effect::OpensList)
          ? Routines()
          : entriesThat(Effect::OpensList, Effect::Submits);
  States Now = Start;
  for (unsigned Frame = 0; Frame != Frames; ++Frame) {
    const unsigned Before = Now.front().Done.Submits;
    const Routine *Earlier = Frame ? &Submitter : nullptr;
    if (!Openers.empty())
      if (States Opened = attempt(Earlier, Openers.front(), Now);
          !Opened.empty())
        Now = std::move(Opened);
    Now = attempt(Earlier, &Submitter, Now);
    if (Now.empty() || Now.front().Done.Submits == Before)
      return Frame != 0;
    if (Frame ||
        llvm::none_of(Now, [](const State &S) { return S.Gpu.Pending; }))
      continue;
    for (const Routine *Next : entriesThat(Effect::Releases | Effect::Resizes |
                                           Effect::ResetsAllocator))
      if (Next != &Submitter)
        attempt(&Submitter, Next, Now);
    attempt(&Submitter, nullptr, Now);
    // What runs once is not a frame.
    if (runsOnce(Submitter))
      break;
  }
  return true;
}

bool Driver::drive(bool Constructs) {
  States Start(1);
  Self = Constructs ? Runner.newObject(Start.front(), Subject.Of)
                    : Runner.unknownObject();
  if (Constructs && Subject.Constructor)
    Start = call(Subject.Constructor, std::move(Start));
  if (Start.empty())
    return false;
  if (Constructs)
    Start = initialize(std::move(Start));
  else
    Initializers =
        entriesThat(Effect::MakesVital, Effect::Presents | Effect::Resizes);
  // What the initializers leave running is for their callers to wait for.
  for (State &S : Start)
    S.Gpu.Pending = 0;
  for (const Routine *Each : entriesThat(Effect::Resizes))
    attempt(nullptr, Each, Start);
  bool HasSubmitted = false;
  for (const Routine *Each : entriesThat(Effect::Submits))
    HasSubmitted |= drawFrames(*Each, Start);
  return HasSubmitted;
}

/// Whether a class between \p Exact and the one of \p Method overrides it.
static bool isOverridden(const Linked &Code, const Kind &Exact,
                         const Kind &Declaring, const Routine &Method) {
  return llvm::any_of(Declaring.Declared.Virtuals, [&](const auto &Entry) {
    return Entry.second == Method.Body.Key &&
           Code.overrider(Exact, Entry.first) != Entry.second;
  });
}

static Owner gather(const Linked &Code, const Kind &Of,
                    const llvm::DenseMap<const Kind *, Routines> &Members) {
  Owner New{Of};
  Routines Candidates;
  for (SmallVector<const Kind *> Pending{&Of}; !Pending.empty();) {
    const Kind &Each = *Pending.pop_back_val();
    llvm::append_range(Pending, Each.Bases);
    for (const Routine *Member : Members.lookup(&Each)) {
      if (!New.Inside.insert(Member).second || !Member->Body.IsPublic)
        continue;
      if (Member->Body.Role == Function::Plain &&
          !isOverridden(Code, Of, Each, *Member))
        Candidates.push_back(Member);
      if (Member->Body.Role == Function::Constructor && &Each == &Of &&
          Member->Body.Form == Function::Whole &&
          (!New.Constructor || Member->Size > New.Constructor->Size))
        New.Constructor = Member;
    }
  }
  for (const Routine *Each : Candidates) {
    const bool IsCalled =
        llvm::any_of(Each->Uses, [&](const Routine::Use &Call) {
          return !New.Inside.contains(Call.By);
        });
    New.HasCallers |= IsCalled;
    if (IsCalled || Each->Uses.empty())
      New.Entries.push_back(Each);
  }
  llvm::sort(New.Entries, [](const Routine *A, const Routine *B) {
    return std::pair(A->Body.At.Offset, A->Body.Key) <
           std::pair(B->Body.At.Offset, B->Body.Key);
  });
  return New;
}

std::vector<OwnerFault> driveOwners(const Linked &Code, Skips &Branches,
                                    const Sight &Seen) {
  llvm::DenseMap<const Kind *, Routines> Members;
  for (const Routine &Each : Code.Routines)
    if (const Kind *Of = Code.kind(Each.Body.Owner, Each.Body.At.File))
      Members[Of].push_back(&Each);
  std::vector<OwnerFault> Found;
  for (const Kind &Of : Code.Kinds) {
    // A base class is driven as part of those that derive from it.
    if (!Of.Derived.empty())
      continue;
    const Owner Subject = gather(Code, Of, Members);
    if (llvm::none_of(Subject.Entries, [](const Routine *Each) {
          return Each->may(Effect::Submits | Effect::Resizes);
        }))
      continue;
    if (!Driver(Subject, Code, Branches, Seen, Found).drive(true))
      Driver(Subject, Code, Branches, Seen, Found).drive(false);
  }
  return Found;
}

} // namespace clang::tidy::d3d12::gpu
