// The calls that the driver makes.

#include "checks/owners/Life.h"
#include "checks/model/Hints.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::d3d12::vm {

/// The instructions of all the calls together.
static constexpr long Budget = 200000;

Life::Life(const Owner &Subject, const Linked &Code, Skips &Branches,
           const Sight &Seen, TakersOf Flow, std::vector<Miscount> &Found)
    : Subject(Subject), Code(Code), Found(Found), Branches(Branches),
      Runner(Code, Branches, Seen, Aim::Counts, Budget),
      Who(Subject, Code, Seen, Flow) {
  Runner.IsDriven = true;
}

/// Whether it is one of IUnknown's methods, which are about the owner itself.
bool Life::countsOwner(const Routine &Entry) const {
  return Subject.Of && Code.overrider(*Subject.Of, hashOf("AddRef")) &&
         llvm::is_contained({"AddRef", "Release", "QueryInterface"},
                            Code.spelling(Entry.Body.Spelling));
}

Routines Life::entriesThat(Effect Does) const {
  constexpr size_t MaxEntries = 24;
  Routines Some;
  for (const Routine *Each : Subject.Entries)
    if (Each->may(Does) && Some.size() != MaxEntries && !countsOwner(*Each))
      Some.push_back(Each);
  return Some;
}

bool Life::isGone(const State &S) const {
  return S.Objects.lookup(Self.Base).IsDead;
}

States Life::call(const Routine *Entry, State Before) {
  Before.Result = {};
  States After;
  After.push_back(std::move(Before));
  if (!Entry) {
    if (!isGone(After.front()))
      Runner.destroyObject(After.front(), Self, Subject.Of, anyMember());
    return After;
  }
  const bool Makes = Entry->Body.Role == Function::Factory;
  llvm::SmallVector<Value, 2> Arguments(Subject.Of && !Makes, Self);
  llvm::append_range(Arguments, Passed);
  After = Runner.call(*Entry, std::move(After), Arguments);
  // The caller is meant to release a reference that is added for it.
  for (State &S : After)
    if (Account *Given = Makes ? nullptr : S.Books.exact(S.Result.symbol())) {
      Given->WasReturned |= Runner.turnOf(Given->Gained) == Runner.Turn;
      if (Runner.turnOf(Given->Added) == Runner.Turn ||
          llvm::all_of(Given->Homes, std::mem_fn(&Home::Dropped)))
        S.Books.lose(S.Result.Base);
    }
  return After;
}

/// The best path has succeeded, and has obtained the most, or else has doubted
/// the least and released the most. A constructor's has then done the most.
void Life::choose(Turn &Made, States After, const State &Before) {
  const int Owed = Before.Books.balance();
  std::optional<std::tuple<int, int, int, unsigned>> Highest;
  const bool Constructs =
      Made.Entry && Made.Entry->Body.Role == Function::Constructor;
  for (State &S : After) {
    if (S.HasEnded)
      continue;
    const int Gain = S.Books.balance() - Owed;
    const std::tuple Rank(std::max(Gain, 0), -int(S.Books.Doubts), -Gain,
                          Constructs ? S.Done.Steps : 0);
    if (S.Books.Failure != Before.Books.Failure ||
        (Made.Entry && hasFailed(*Made.Entry, S)) ||
        (Highest && Rank <= *Highest)) {
      Made.Others.push_back(std::move(S));
      continue;
    }
    if (Made.Best)
      Made.Others.push_back(std::move(*Made.Best));
    Made.Best = std::move(S);
    Highest = Rank;
  }
}

void Life::compare(Turn &Made, const State &Before) {
  for (const auto &[Id, Now] : Made.Best->Books.Accounts) {
    const auto Old = Before.Books.Accounts.find(Id);
    const bool WasOwed =
        Old != Before.Books.Accounts.end() && Old->second.isOwed();
    if (!WasOwed && Now.isOwed())
      llvm::append_range(Fills[Made.Entry], Runner.pathsTo(Now));
    else if (WasOwed && Now.Balance < Old->second.Balance)
      llvm::append_range(Made.Released, Runner.pathsTo(Now));
    else if (WasOwed && Now.isOwed())
      ++Made.Untouched;
    if (WasOwed && Now.isOwed())
      Made.Shifts |=
          Runner.pathsTo(Now).size() > Runner.pathsTo(Old->second).size() &&
          llvm::any_of(Now.Homes, [&](const Home &Each) {
            return Runner.turnOf(Each.Dropped) == Made.Number &&
                   Runner.isLasting(Each.Where);
          });
    if (!WasOwed || Now.Balance >= Old->second.Balance)
      continue;
    OwnsResults |= Now.WasReturned;
    // A helper that replaces its own object says nothing of a setup that calls
    // it.
    const Routine *Releaser = Runner.functionOf(Now.Released);
    Made.Expects |=
        Now.ByHand &&
        !(Made.Entry && Releaser && Releaser != Made.Entry &&
          Releaser->may(Effect::Makes) &&
          suggests(Code.spelling(Made.Entry->Body.Spelling), Hint::Starts));
  }
  // A setup that renews a few things and overwrites more is meant to run once.
  llvm::SmallDenseSet<Symbol> Lost;
  for (const Miscount &Each : Made.Faults)
    if (Each.isLeak() && Each.IsReplaced && Each.Failure.empty())
      Lost.insert(Each.Object);
  Made.Expects &= Lost.size() <= Made.Released.size();
}

Life::Turn Life::take(const Routine *Entry, const State &Before, bool Injects) {
  Runner.InjectsFailures = Injects;
  Runner.CatchesAll = Entry && Entry->Body.Role == Function::Constructor;
  States After = call(Entry, Before);
  Turn Made{Entry, Runner.Turn};
  for (State &S : After)
    Runner.collectLeaks(S, Self);
  Made.Faults = std::exchange(Runner.Miscounts, {});
  Made.Chosen = std::exchange(Runner.Chosen, {});
  // A run that was cut off shows too little.
  if (!Runner.isSpent())
    choose(Made, std::move(After), Before);
  if (Made.Best)
    compare(Made, Before);
  return Made;
}

/// Those that lie within one call need no order of calls.
void Life::keepOwnFaults(Turn &Made) {
  llvm::erase_if(Made.Faults, [&](const Miscount &Each) {
    const Story &Start =
        Each.isLeak() || Each.Earlier.empty() ? Each.Gained : Each.Earlier;
    const bool IsOwn = !Start.empty() && Start.front().Turn == Made.Number;
    if (IsOwn)
      Found.push_back(Each);
    return IsOwn;
  });
}

bool Life::construct(const Routine *Constructor, Value::ValueKind Rest) {
  const bool IsFactory =
      Constructor && Constructor->Body.Role == Function::Factory;
  if (Subject.Of && !IsFactory) {
    Self = Runner.newObject(Fresh, *Subject.Of);
    Runner.presume(Fresh, Self, Rest);
  }
  if (!Constructor)
    return true;
  Turn Made = take(Constructor, Fresh, /*Injects=*/true);
  keepOwnFaults(Made);
  if (!Made.Best || (IsFactory && !Made.Best->find(Made.Best->Result)))
    return false;
  Fresh = std::move(*Made.Best);
  if (IsFactory)
    Self = {Value::Number, Fresh.Result.Base};
  for (State &S : Made.Others)
    if (!S.IsThrowing && (!IsFactory || S.Result.Base == Self.Base))
      Variants.push_back(std::move(S));
  return true;
}

/// Whether a pointer has been released and left in place, as by a function that
/// runs a whole life, and is not meant to be followed by another.
static bool hasTornDown(const Ledger &Books) {
  return llvm::any_of(
      llvm::make_second_range(Books.Accounts), [](const Account &Each) {
        return !Each.IsLost && !Each.Balance &&
               llvm::any_of(Each.Homes, [](const Home &Held) {
                 return Held.IsPaid && Held.Stored && !Held.Dropped;
               });
      });
}

/// Whatever else may not follow a call that has released what it has made, the
/// destructor does.
void Life::tryEnd(const Turn &Last) {
  auto Dangles = [&](const State &S) {
    return hasTornDown(S.Books) && S.Books.Failure == Full.Books.Failure;
  };
  const State *After =
      Dangles(*Last.Best) ? &*Last.Best : llvm::find_if(Last.Others, Dangles);
  if (After == Last.Others.end() || hasTornDown(Full.Books))
    return;
  for (const Miscount &Fault : take(nullptr, *After).Faults)
    if (Fault.Kind == Miscount::ReleasedAgain && !Fault.Gained.empty() &&
        Fault.Gained.front().Turn == Last.Number &&
        llvm::none_of(Subject.Entries, [&](const Routine *Other) {
          return Other != Last.Entry &&
                 Other->Writes.mayHave(Fault.Labels.front());
        }))
      Found.push_back(Fault);
}

/// One that is called too early meets a null pointer, and gets a second chance.
void Life::fill() {
  Routines Pending =
      entriesThat(Effect::Makes | Effect::Keeps | Effect::Obtains);
  for (unsigned Pass = 0; Pass != 2; ++Pass)
    for (const Routine *Each : std::exchange(Pending, {})) {
      Turn Made = take(Each, Full, /*Injects=*/true);
      keepOwnFaults(Made);
      if (!Made.Best) {
        Pending.push_back(Each);
        continue;
      }
      tryHit(*Each, Made);
      const Ledger &Books = Made.Best->Books;
      tryEnd(Made);
      if (!Made.Released.empty() || !Made.Faults.empty() ||
          isGone(*Made.Best) || hasTornDown(Books) ||
          (Books.balance() <= Full.Books.balance() &&
           Books.Doubts != Full.Books.Doubts))
        continue;
      tryAgain(*Each, Made);
      // An object that cannot be destroyed even after success needs more calls.
      if (Books.balance() > Full.Books.balance() && !Made.Others.empty() &&
          take(nullptr, *Made.Best).Best)
        llvm::move(Made.Others, std::back_inserter(Variants));
      Full = std::move(*Made.Best);
      Fillers.push_back(Each);
    }
}

/// Calls the entries that read a pointer whose object is gone, unless another
/// may give it a new one.
void Life::tryDanglers(const State &From, const Routine *After) {
  for (const auto &Dangler : Runner.danglers(From)) {
    const Name Label = Dangler.first;
    if (llvm::any_of(Subject.Entries, [&](const Routine *Each) {
          const bool IsFiller = llvm::is_contained(Fillers, Each);
          // A struct that is assigned whole only names its fields.
          return Each != After && Each != Dangler.second &&
                 Each->may(Effect::Keeps | Effect::Makes) &&
                 (IsFiller ? Each->Names.mayHave(Label) && !Fills.count(Each)
                           : Each->Writes.mayHave(Label));
        }))
      continue;
    for (const Routine *Each : Subject.Entries)
      if (Each->Names.mayHave(Label) &&
          (Dangler.second || !Each->Writes.mayHave(Label)))
        for (const Miscount &Fault : take(Each, From).Faults)
          if (Fault.Kind == Miscount::UsedAfterRelease &&
              Fault.Labels.front() == Label)
            Found.push_back(Fault);
  }
}

/// What presents or resizes is called on a full object, as is a hook for that.
static bool isForEachFrameOrSize(const Routine &Entry, const Linked &Code) {
  const StringRef Name = Code.spelling(Entry.Body.Spelling);
  return !Entry.may(Effect::MakesVital) && !suggests(Name, Hint::Starts) &&
         (Entry.may(Effect::Presents | Effect::Resizes) ||
          (Name.contains("Present") &&
           llvm::is_contained(Code.Callbacks, &Entry)));
}

/// Destroys the owner after \p Last. \p Alone is without that call.
void Life::tryDestruction(const Turn &Last, const Turn &Alone) {
  constexpr size_t MaxOthers = 3;
  llvm::SmallVector<const State *> Ends{&*Last.Best};
  for (const State &S : Last.Others)
    if (!Last.Released.empty() && S.Books.Failure == Full.Books.Failure &&
        !S.IsThrowing && !isGone(S) && Ends.size() <= MaxOthers)
      Ends.push_back(&S);
  for (const State *S : Ends) {
    const Turn End = take(nullptr, *S);
    for (const Miscount &Fault : End.Faults)
      if (Fault.isLeak()
              ? isStranded(Fault, Last, End, Alone)
              : S == Ends.front() && isRealAtDestruction(Fault, Last, Alone))
        Found.push_back(Fault);
  }
}

/// Adds the entries that write a pointer to an object from `new`. To forget it
/// takes no more than a plain store.
void Life::addForgetters(Routines &Entries) const {
  llvm::SmallDenseSet<Name> Holders;
  for (const Account &Block : llvm::make_second_range(Full.Books.Accounts))
    if (Block.isBlock() && Block.isOwed())
      for (const Home &Held : Block.Homes)
        Holders.insert(Runner.labelOf(Held.Where));
  for (const Routine *Each : Subject.Entries)
    if (!Each->may(Effect::Moves | Effect::Counts) &&
        llvm::any_of(Each->Body.Writes,
                     [&](Name Label) { return Holders.contains(Label); }))
      Entries.push_back(Each);
}

void Life::tryEach() {
  Routines Entries = entriesThat(Effect::Moves | Effect::Counts);
  addForgetters(Entries);
  for (const Routine *Each : Entries) {
    const llvm::SaveAndRestore Matches(
        Runner.Matches,
        !Each->may(Effect::Obtains) ||
            suggests(Code.spelling(Each->Body.Spelling), Hint::Renews));
    keepOwnFaults(Tried[Each] = take(Each, Full, /*Injects=*/true));
    Tried[Each].Expects |= isForEachFrameOrSize(*Each, Code);
  }
  Turn &Alone = Tried[nullptr] = take(nullptr, Full);
  for (const Routine *Each :
       llvm::concat<const Routine *const>(Entries, Routines{nullptr})) {
    const Turn &Made = Tried[Each];
    for (const Miscount &Fault : Made.Faults)
      if (isReal(Fault, Made))
        Found.push_back(Fault);
    if (!Each || !Made.Best || isGone(*Made.Best))
      continue;
    // One that puts its old object aside finds that place taken the next time.
    if (Made.Shifts && Fills.count(Each))
      tryRepeat(*Each, *Made.Best);
    if (!Made.Released.empty() && Fills.count(Each))
      tryDanglers(*Made.Best, Each);
    if (Each->may(Effect::Releases | Effect::Counts))
      tryDestruction(Made, Alone);
    // One that has released and then failed leaves the object half built.
    for (const State &S : Made.Others)
      if (S.Books.IsHandled && !Made.Released.empty())
        Variants.push_back(S);
  }
  tryDanglers(Full, nullptr);
}

Life::Ending Life::tearDown(State From) {
  Ending Done;
  Routines Calls =
      entriesThat(Effect::Releases | Effect::Counts | Effect::Passes);
  for (const Routine *Each : Subject.Entries)
    if (!llvm::is_contained(Calls, Each))
      Done.Incomplete.insert(Each);
  llvm::erase_if(Calls, [&](const Routine *Each) {
    const bool Refills = Fills.count(Each) && !Fills[Each].empty();
    if (Refills)
      Done.Incomplete.insert(Each);
    return Refills;
  });
  Calls.push_back(nullptr);
  for (const Routine *Each : Calls) {
    if (Each && (!Each->may(Effect::Releases | Effect::Counts) || isGone(From)))
      continue;
    Turn Made = take(Each, From);
    // Each of the calls may be one too many for an object that is half built.
    llvm::erase_if(Made.Faults, [](const Miscount &Fault) {
      return !Fault.isLeak() && Fault.Kind != Miscount::ReleasedAgain;
    });
    keepOwnFaults(Made);
    if (!Made.Best) {
      Done.Incomplete.insert(Each);
      if (Each && From.Books.Failure && hasTornDown(From.Books) &&
          !Runner.isSpent())
        Done.Preempted.insert(Each);
    } else if (Each && hasArguments(*Each) && Made.Released.empty()) {
      Done.PerItem.insert(Each);
    } else {
      llvm::append_range(Done.Released, Made.Released);
      llvm::copy_if(Made.Faults, std::back_inserter(Done.Leaks),
                    std::mem_fn(&Miscount::isLeak));
      Done.Chosen.merge(Made.Chosen);
      From = std::move(*Made.Best);
    }
  }
  return Done;
}

bool Life::drive(const Routine *Constructor, Value::ValueKind Rest,
                 const Globals &Empty) {
  Fresh = Runner.start(Empty);
  if (!construct(Constructor, Rest))
    return false;
  tryLastRelease();
  Full = Fresh;
  fill();
  tryCounting();
  tryNeighbours();
  if (llvm::none_of(llvm::make_second_range(Full.Books.Accounts),
                    std::mem_fn(&Account::Gained)))
    return false;
  tryEach();
  const Ending Usual = tearDown(Full);
  keepLeftBehind(Usual, Usual);
  for (const State &S : Variants) {
    if (S.HasEnded || isGone(S))
      continue;
    for (const Miscount &Fault : take(nullptr, S).Faults)
      if (Tried[nullptr].Best && !Fault.isLeak() &&
          Fault.Kind < Miscount::OutlivesLibrary &&
          (!Fault.Gained.empty() || Fault.Kind != Miscount::ReleasedAgain))
        Found.push_back(Fault);
    keepLeftBehind(tearDown(S), Usual);
  }
  tryCopiers(Constructor);
  for (const Routine *Each : Fillers) {
    tryDemands(*Each);
    trySetter(*Each);
    tryEviction(*Each);
  }
  return true;
}

} // namespace clang::tidy::d3d12::vm
