#include "checks/project/Appraisal.h"
#include "checks/model/Hints.h"

namespace clang::tidy::d3d12 {

/// Whether \p F says that what a global is given is still there in the end.
static bool isLeftInGlobal(const Finding &F, const StorageFacts &Facts) {
  // Any other type may be a container, which can grow.
  return Facts.isGlobal() && !Facts.is(StorageFacts::Local) &&
         Facts.is(StorageFacts::Rewritable | StorageFacts::Handle) &&
         llvm::any_of(Facts.Filled, [&](const Note &Fill) {
           return !(Fill.Where < F.Where) && !(F.Where < Fill.Where);
         });
}

static Harm harmOf(const Finding &F, const StorageTable &Table) {
  const auto Found = Table.Storage.find(F.Subject);
  if (F.Does || F.harm() != Harm::Leaks || Found == Table.Storage.end())
    return F.harm();
  if (isLeftInGlobal(F, Found->second))
    return Harm::LeaksOnce;
  // A shared handle keeps its resource alive.
  const bool IsEventOfOwner =
      Found->second.is(StorageFacts::Handle) &&
      !Found->second.is(StorageFacts::Local | StorageFacts::ForOthers) &&
      Found->second.Dropped.empty();
  return Found->second.is(StorageFacts::Slight) || IsEventOfOwner
             ? Harm::LeaksLittle
             : Harm::Leaks;
}

/// With no variable to go by, the place where its story starts stands for one.
static std::string topicOf(const Finding &F) {
  if (!F.Topic.empty())
    return F.Topic;
  if (!F.Subject.empty())
    return F.Subject + " " + F.Text;
  const Position &Start = F.Notes.empty() ? F.Where : F.Notes.front().Where;
  return Start.File + ":" + std::to_string(Start.Offset) + " " + F.Text;
}

void appraise(const Finding &F, const StorageTable &Table, Appraisals &All) {
  All[{F.Where, F.Text}] = {harmOf(F, Table), topicOf(F)};
}

namespace {

/// What the callers of a function, and theirs, do with it.
struct Callers {
  /// All ways to it start at `main`, and are in sight.
  bool AreKnown = true;
  /// One of them leads through a loop or a callback.
  bool Repeat = false;
  bool MainCatches = false, OthersCatch = false;
};

} // namespace

static bool mayBeCaught(const vm::Routine::Use &Call) {
  const vm::Function &Caller = Call.By->Body;
  const size_t Index = Call.At - Caller.Code.data();
  return Caller.Catches &&
         (Caller.Form != vm::Function::Whole ||
          Call.At->Kind == vm::Op::Mention ||
          llvm::any_of(Caller.Handlers, [&](const vm::Handler &Each) {
            return Each.Begin <= Index && Index < Each.End;
          }));
}

/// With \p Recovering, the ways through a function that restores a lost device
/// count too.
static Callers callersOf(ArrayRef<const vm::Routine *> Instances,
                         const vm::Linked &Code, const vm::Sight &Seen,
                         bool Recovering) {
  Callers Found{!Instances.empty()};
  llvm::SmallSetVector<const vm::Routine *, 8> Chain(Instances.begin(),
                                                     Instances.end());
  for (size_t Next = 0; Next != Chain.size(); ++Next) {
    const vm::Routine &Each = *Chain[Next];
    const bool IsMain = Each.Body.Role == vm::Function::Main;
    (IsMain ? Found.MainCatches : Found.OthersCatch) |=
        Next < Instances.size() && Each.Body.Catches;
    Found.AreKnown &= IsMain || (!Each.Uses.empty() &&
                                 !Seen.mayBeUsed(Code, Each.Body.Spelling));
    for (const vm::Routine::Use &Call : Each.Uses) {
      if (!Recovering &&
          suggests(Code.spelling(Call.By->Body.Spelling), Hint::Recovers))
        continue;
      // A callback runs at any time, and lets its exceptions out where it is
      // set.
      Found.Repeat |= Call.At->Kind == vm::Op::Mention ||
                      Call.At->has(vm::Trait::InLoop) || Call.By == &Each;
      (Call.By->Body.Role == vm::Function::Main ? Found.MainCatches
                                                : Found.OthersCatch) |=
          mayBeCaught(Call);
      Chain.insert(Call.By);
    }
  }
  return Found;
}

/// The innermost function around \p Where, once for each instantiation.
static SmallVector<const vm::Routine *, 1>
around(const Position &Where, ArrayRef<const vm::Routine *> InFile) {
  SmallVector<const vm::Routine *, 1> Found;
  for (const vm::Routine *Each : InFile) {
    const uint32_t Begin = Each->Body.At.Offset;
    if (Begin > Where.Offset || Each->Body.End < Where.Offset)
      continue;
    llvm::erase_if(Found, [&](const vm::Routine *Old) {
      return Old->Body.At.Offset < Begin;
    });
    if (Found.empty() || Found.front()->Body.At.Offset == Begin)
      Found.push_back(Each);
  }
  return Found;
}

/// \p Usual leaves out those that recover from a failure.
static Harm inLightOf(const Callers &Known, const Callers &Usual, Harm Does) {
  if (Does == Harm::Leaks && Usual.AreKnown && !Usual.Repeat)
    Does = Harm::LeaksOnFailure;
  if (!Known.AreKnown)
    return Does;
  if (Does == Harm::FaultsOnThrow && !Known.OthersCatch && !Known.MainCatches)
    return Harm::Unreached;
  if (Does == Harm::LeaksOnThrow && !Known.OthersCatch)
    return Harm::LeaksAtExit;
  return !Known.Repeat &&
                 (Does == Harm::Leaks || Does == Harm::LeaksOnFailure ||
                  Does == Harm::LeaksOnThrow)
             ? Harm::LeaksOnce
             : Does;
}

void mergeAppraisals(ArrayRef<FileReport> Reports, const vm::Linked &Code,
                     const vm::Sight &Seen, Appraisals &All) {
  for (const FileReport &Report : Reports)
    for (const auto &[Key, Each] : Report.Appraised) {
      Harm &Worst = All.try_emplace(Key, Each).first->second.Does;
      Worst = std::min(Worst, Each.Does);
    }
  llvm::DenseMap<vm::Name, std::vector<const vm::Routine *>> ByFile;
  for (const vm::Routine &Each : Code.Routines)
    ByFile[Each.Body.At.File].push_back(&Each);
  std::map<SmallVector<const vm::Routine *, 1>, std::pair<Callers, Callers>>
      Known;
  for (auto &[Key, Each] : All) {
    if (Each.Does == Harm::None)
      continue;
    const auto [Entry, IsNew] = Known.try_emplace(
        around(Key.first, ByFile[vm::hashOf(Key.first.File)]));
    if (IsNew)
      Entry->second = {
          callersOf(Entry->first, Code, Seen, /*Recovering=*/true),
          callersOf(Entry->first, Code, Seen, /*Recovering=*/false)};
    Each.Does = inLightOf(Entry->second.first, Entry->second.second, Each.Does);
  }
}

} // namespace clang::tidy::d3d12
