#include "checks/owners/Wording.h"
#include "checks/machine/Spelling.h"
#include <set>

namespace clang::tidy::d3d12::vm {

namespace {
class Teller {
public:
  Teller(const Told &Fault, const Linked &Code)
      : What(Fault.What), IsDriven(Fault.IsDriven), Code(Code),
        Name(quotedPath(What.Subject)),
        Freed(What.Sort == Account::Handle   ? "closed"
              : What.Sort == Account::Holder ? "deleted"
              : What.Sort == Account::Memory ? "freed"
                                             : "released") {}

  /// Nothing if it is switched off there.
  std::optional<Finding> tell() {
    const Story &Main = What.Kind == Miscount::Lost ? loss() : other();
    New.Where = positionOf(Main.front().At->At, Code);
    if (What.Sort == Account::Handle)
      New.Which = Check::HandleLeak;
    if ((Main.front().At->At.Silenced | Main.front().In->Unit.Disabled) >>
            unsigned(New.Which) &
        1)
      return std::nullopt;
    if (What.isLeak() && New.Which != Check::ComPtrMisuse)
      New.Lost = {lossKind(), What.Path.empty() ? 0 : What.Path.back()};
    addFailure();
    if (What.Skip)
      New.Notes.push_back({positionOf(What.Skip->At, Code),
                           "this test skips the place where it is " + Freed});
    if (What.Copier)
      New.Notes.push_back(
          {positionOf(What.Copier->Body.At, Code),
           "assuming its owner is copied or moved by this function"});
    addCalls(Main);
    llvm::erase_if(New.Notes,
                   [&](const Note &Each) { return Each.Where.File.empty(); });
    return std::move(New);
  }

private:
  void note(const Story &Where, std::string Text) {
    if (!Where.empty())
      New.Notes.push_back(
          {positionOf(Where.front().At->At, Code), std::move(Text)});
  }

  Loss::LossKind lossKind() const {
    const Op By = What.At.front().At->Kind;
    if (What.Kind != Miscount::Lost)
      return Loss::Surplus;
    if (What.Sort >= Account::Holder)
      return Loss::OfHolder;
    if (What.IsReplaced)
      return Loss::Overwritten;
    return By == Op::Store || By == Op::Erase || By == Op::Assign
               ? Loss::Emptied
               : Loss::WithOwner;
  }

  std::string callee(const Story &Of) const {
    const StringRef Text = Code.spelling(Of.front().At->Label);
    return Of.front().At->Kind == Op::Api && !Text.empty() ? quoted(Text)
                                                           : "this call";
  }

  void noteGain() {
    if (What.Gained.empty())
      return;
    const Instruction &I = *What.Gained.front().At;
    note(What.Gained,
         What.Sort > Account::Handle
             ? "an object that holds references is made here"
         : What.Sort == Account::Handle ? callee(What.Gained) + " opens it here"
         : I.Kind == Op::Smart || I.Kind == Op::Assign || I.is(ApiStep::AddRef)
             ? "a reference is added here"
             : callee(What.Gained) + " returns an owned reference here");
  }

  /// Whether it is a return that more of its function follows.
  static bool isEarlyReturn(const Site &At) {
    const ArrayRef<Instruction> Body = At.In->Body.Code;
    if (At.At->Kind != Op::Leave || At.At[1].Kind != Op::Return)
      return false;
    return llvm::any_of(Body.drop_front(At.At - Body.data()),
                        [](const Instruction &I) {
                          return I.Kind != Op::Leave && I.Kind != Op::Return &&
                                 I.Kind != Op::Jump;
                        });
  }

  const Story &drop(StringRef How) {
    New.Text = (Name + " is " + How).str();
    New.Remedy = "see that " + Name + " is " + Freed + " first";
    noteGain();
    return What.At;
  }

  const Story &loss() {
    const Site &At = What.At.front();
    const Instruction &I = *At.At;
    const bool Throws =
        !What.Failure.empty() && (I.Kind == Op::Throw || I.Kind == Op::Call);
    New.Which = What.IsSmart && What.Sort == Account::Reference
                    ? Check::ComPtrMisuse
                    : Check::MissingRelease;
    New.Does = Throws                                    ? Harm::LeaksOnThrow
               : What.Failure.empty() && !What.MayBeNull ? Harm::Leaks
                                                         : Harm::LeaksOnFailure;
    if (Throws || isEarlyReturn(At)) {
      New.Which = Check::EarlyReturnLeak;
      return drop(!Throws               ? "leaked by this early return"
                  : I.Kind == Op::Throw ? "leaked by this 'throw'"
                                        : "leaked if this call throws");
    }
    if (What.IsReplaced)
      return drop(
          What.Sort == Account::Reference
              ? What.IsSmart
                    ? "filled while it still holds a reference, which leaks"
                    : "overwritten while it still owns a reference"
              : "overwritten without being " + Freed);
    if (I.Kind == Op::Smart && I.has(Trait::Empty))
      return drop("detached, and nothing takes over its object");
    if (I.is(ApiStep::Clear))
      return drop("cleared as raw memory while it holds a reference");
    if (I.Kind == Op::Free && What.IsSmart)
      return drop("freed with its owner, whose destructor does not run");
    if (I.Kind == Op::Store || I.Kind == Op::Erase || I.Kind == Op::Assign)
      return drop((I.Kind == Op::Store ? "set to null" : "discarded") +
                  (" without being " + Freed));
    if (&I == &Code.End) {
      New.Does = Harm::LeaksOnce;
      drop(What.Skip ? "skipped by its teardown" : "left out of teardown");
      New.Notes.clear();
      New.Remedy = "see that " + Name + " is " + Freed + " with the others";
      return What.Earlier.empty() ? What.Gained : What.Earlier;
    }
    return lossWithScope();
  }

  /// Of a local's scope, or of an owner.
  const Story &lossWithScope() {
    const bool HasOwner = !What.Path.empty();
    New.Text =
        Name + (HasOwner ? " is not " + Freed + " when its owner goes away"
                : What.Failure.empty() ? " is never " + Freed
                                       : " is not " + Freed + " on every path");
    if (What.MayBeNull && StringRef(What.Subject).ends_with("]"))
      New.Text = Name + " is not released in every slot that is filled";
    if (What.Sort > Account::Handle && What.Sort != Account::SelfCounting)
      New.Text += ", so the references that it holds leak";
    New.Remedy = "see that " + Name + " is " + Freed +
                 (HasOwner ? " in the teardown" : " after its last use");
    note(What.At,
         HasOwner ? "the owner goes away here" : "it goes out of scope here");
    return What.Earlier.empty() ? What.At : What.Earlier;
  }

  const Story &other() {
    const std::string Through =
        What.Alias.empty() ? "" : ", here through " + quotedPath(What.Alias);
    New.Which = Check::OverRelease;
    switch (What.Kind) {
    case Miscount::Surplus:
      New = {Check::MissingRelease,
             {},
             Name + " is given one more reference than is released"};
      New.Does = What.Failure.empty() ? Harm::Leaks : Harm::LeaksOnFailure;
      New.Remedy = "release each reference that is added, or add one fewer";
      break;
    case Miscount::Cycle:
      New = {Check::MissingRelease,
             {},
             Name + " holds a reference to the object that owns it, so neither "
                    "is ever released"};
      New.Does = Harm::Leaks;
      New.Remedy = "make " + Name + " a pointer that holds no reference";
      noteGain();
      break;
    case Miscount::ReleasedAgain:
      New.Text = Name + " is " + Freed + " twice" + Through;
      New.Does = Harm::Corrupts;
      New.Remedy =
          "give up each reference once, and set the pointer to null then";
      note(What.Earlier, "the last reference is given up here");
      break;
    case Miscount::UsedAfterRelease:
      if (What.Sort == Account::Holder || What.Sort == Account::Memory) {
        New.Text = Name + " is used after it is " + Freed + Through;
        New.Remedy = "keep its object until after the last use";
        note(What.Earlier, "it is " + Freed + " here");
        break;
      }
      New.Text =
          Name + " is used after its last reference is released" + Through;
      New.Remedy = "keep a reference until after the last use";
      note(What.Earlier, "the last reference is released here");
      break;
    case Miscount::ReleasedForSmart:
      New.Text = Name + " only lends its object, which is released here";
      New.Remedy = "leave the release to the object's owner";
      break;
    case Miscount::ReleasedForLender:
      New.Text = Name + " is released, but only borrows from " +
                 quotedPath(What.Alias);
      New.Remedy = "add a reference for " + Name + ", or do not release it";
      break;
    case Miscount::KeptUncounted:
      New.Text =
          Name +
          " is given a pointer without 'AddRef', and its owner will release it";
      New.Remedy = "add a reference for " + Name;
      note(What.Earlier, "the caller gives up its own reference here");
      break;
    case Miscount::OwnedOnlyIfNew:
      New.Text = Name + " is returned with a reference for the caller when it "
                        "is new, and with none later";
      New.Remedy = "add a reference on every path that returns it, or on none";
      break;
    case Miscount::ReleasedNull:
    case Miscount::UsedNull:
      New.Text = Name + (What.Kind == Miscount::UsedNull
                             ? " is used by a teardown while it is null"
                             : " is released while it is null");
      New.Does = Harm::CrashesOnFailure;
      New.Remedy = "test the pointer for null first";
      break;
    case Miscount::ReleasedUnset:
      New.Text = Name + " is released before it is set";
      New.Remedy = "initialise it to null, and release it only if it is set";
      break;
    default:
      New = {Check::ComPtrMisuse,
             {},
             Name + (What.Kind == Miscount::OutlivesLibrary
                         ? " still holds an object of the library that is "
                           "unloaded here"
                         : " keeps the removed device alive, so no new one can "
                           "be made")};
      New.Remedy = "release " + Name + " before this call";
      // All that one call comes too early for is one warning.
      New.Topic = "outlives " + std::to_string(What.At.front().At->At.Offset);
      noteGain();
    }
    return What.At;
  }

  void addFailure() {
    if (!What.Failure.empty() && What.Failure.front().At->Kind != Op::Throw)
      note(What.Failure, "assuming " + callee(What.Failure) + " fails");
  }

  /// The calls that lead to each event, in the order of the events.
  void addCalls(const Story &Main) {
    constexpr size_t MaxCallers = 2;
    std::set<const Instruction *> Named{Main.front().At};
    llvm::SmallVector<const Routine *, 3> Entries;
    for (const Story *Each : {&What.Gained, &What.Earlier, &What.At}) {
      if (Each->empty())
        continue;
      const Site &Outermost = Each->back();
      const bool Destroys =
          IsDriven &&
          !llvm::is_contained(llvm::make_pointer_range(Outermost.In->Body.Code),
                              Outermost.At);
      if (const Routine *Entry = Destroys ? nullptr : Outermost.In;
          IsDriven && !llvm::is_contained(Entries, Entry))
        Entries.push_back(Entry);
      if (Each != &What.Gained || What.Earlier.empty())
        for (const Site &Call : ArrayRef(*Each)
                                    .drop_back(Destroys)
                                    .drop_front(Each->size() > Destroys)
                                    .take_back(MaxCallers))
          if (Named.insert(Call.At).second)
            note({Call}, Each == &What.At ? "in the call that is made here"
                                          : "after the call that is made here");
    }
    if (Entries.size() < 2 || !Entries.front() ||
        What.At.back().At == &Code.End)
      return;
    std::string Text = "assuming ";
    for (const Routine *Each : Entries)
      Text += (Each == Entries.front() ? "" : ", and then ") +
              (Each ? quoted(Code.spelling(Each->Body.Spelling)) + " runs"
                    : "the object is destroyed");
    New.Notes.push_back({positionOf(Entries.front()->Body.At, Code), Text});
  }

  const Miscount &What;
  const bool IsDriven;
  const Linked &Code;
  const std::string Name, Freed;
  Finding New{Check::MissingRelease};
};
} // namespace

/// Whether the solver, or the table of fields, has the same fault, or a gap
/// names the pointer, and may have tied it to a guard.
static bool isSettled(const Miscount &What, const Linked &Code) {
  auto IsSame = [&](const Warning &Old) {
    // A local that once held the object of an overwritten field is another
    // matter.
    return Old.IsLeak == What.isLeak() &&
           (What.IsReplaced && !What.Path.empty() && What.Failure.empty()
                ? Old.Label == What.Labels.front()
                : llvm::is_contained(What.Labels, Old.Label));
  };
  auto Hides = [&](const Instruction &I) {
    return I.Kind == Op::Gap && I.Label == What.Labels.front();
  };
  for (const Story *Each : {&What.At, &What.Earlier, &What.Gained})
    for (const Site &Call : *Each)
      if (llvm::any_of(Call.In->Body.Reported, IsSame) ||
          llvm::any_of(Call.In->Body.Code, Hides))
        return true;
  return llvm::any_of(What.Paths, [&](const AccessPath &Path) {
    return Code.isReported(Path.back(), What.isLeak());
  });
}

static bool isSameFault(const Miscount &Short, const Miscount &Long) {
  if (Short.isLeak() != Long.isLeak())
    return false;
  const bool IsSamePlace = Short.At.front().At == Long.At.front().At;
  if (Short.Path.empty() || Long.Path.empty())
    return (IsSamePlace ||
            (Short.Kind != Long.Kind && Short.isLeak() &&
             !Short.Gained.empty() && !Long.Gained.empty() &&
             Short.Gained.front().At == Long.Gained.front().At)) &&
           Short.Labels.front() == Long.Labels.front();
  // One statement overwrites the field of each owner that it runs for.
  if (IsSamePlace && Short.IsReplaced && Short.Path.back() == Long.Path.back())
    return true;
  return (IsSamePlace || Short.IsReplaced == Long.IsReplaced) &&
         ArrayRef(Long.Path).take_back(Short.Path.size()) ==
             ArrayRef(Short.Path);
}

std::vector<Finding> word(ArrayRef<Told> Faults, const Linked &Code) {
  using Rank = std::tuple<size_t, bool, bool, size_t>;
  std::multimap<Rank, const Told *> Ordered;
  for (const Told &Each : Faults)
    Ordered.emplace(Rank(Each.What.Path.size(), !Each.What.Failure.empty(),
                         !Each.IsDriven, Each.What.At.size()),
                    &Each);
  std::map<Name, llvm::SmallVector<const Miscount *, 1>> ByLabel;
  std::set<std::pair<Name, const Instruction *>> Losses;
  std::vector<Finding> Findings;
  for (const Told *Each : llvm::make_second_range(Ordered)) {
    const Miscount &What = Each->What;
    auto &Known = ByLabel[What.Labels.front()];
    if (What.Subject.empty())
      continue;
    const bool IsKnown = llvm::any_of(
        Known, [&](const Miscount *Old) { return isSameFault(*Old, What); });
    if (!IsKnown)
      Known.push_back(&What);
    const bool IsTold = IsKnown || isSettled(What, Code);
    const bool IsNewLoss =
        What.Kind == Miscount::Lost && !What.Path.empty() &&
        Losses.emplace(What.Path.back(), What.At.front().At).second;
    if (std::optional<Finding> New =
            IsTold && !IsNewLoss ? std::nullopt : Teller(*Each, Code).tell()) {
      New->Lost.IsTold = IsTold;
      Findings.push_back(std::move(*New));
    }
  }
  return Findings;
}

} // namespace clang::tidy::d3d12::vm
