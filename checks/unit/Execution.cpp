#include "checks/unit/Execution.h"
#include "checks/model/Names.h"
#include "checks/owners/Judge.h"
#include "checks/report/Story.h"
#include "checks/timeline/Judge.h"
#include "checks/translation/Translate.h"

namespace clang::tidy::d3d12 {

static auto executedChecks() {
  return llvm::concat<const Check>(vm::TimelineChecks, vm::CountChecks);
}

static uint32_t bitOf(Check Which) { return 1U << unsigned(Which); }

/// The variables in which the solver finds a fault in \p Function. One that it
/// sees in flight only \p OnFailure may be so on the machine's paths too.
static std::vector<vm::Warning> faultsIn(const FunctionAnalysis &Function,
                                         const std::set<Position> &OnFailure,
                                         SourceText &Source) {
  std::vector<vm::Warning> Found;
  for (const Event &E : Function.Events) {
    if (!E.isFault() || E.Kind == EventKind::UncheckedUse ||
        E.Kind == EventKind::LostExtra ||
        (E.Kind == EventKind::ReleasedInFlight &&
         OnFailure.count(Story(Function, Source).positionOf(E.At))))
      continue;
    for (const CellId Id : {E.Cell, E.Other, E.Origin})
      if (const ValueDecl *D = Function.storageOf(Id); Id != NoId)
        Found.push_back({vm::hashOf(D ? nameOf(D) : Function.cell(Id).Name),
                         E.Kind == EventKind::Lost});
  }
  return Found;
}

static bool isFault(const Finding &F) {
  return F.Which != Check::RawOwnership && F.Which != Check::UncheckedCreate;
}

void noteReported(vm::Program &Program, ArrayRef<Finding> Findings) {
  for (const Finding &Each : Findings)
    if (isFault(Each) && !Each.Local)
      Program.Reported.push_back(
          {vm::hashOf(Each.Subject.empty() ? Each.Topic : Each.Subject),
           Each.harm() != Harm::Corrupts});
}

vm::Program programOf(UnitAnalysis &Unit, ArrayRef<Finding> Reported,
                      CheckFilter IsEnabled) {
  if (llvm::none_of(executedChecks(), IsEnabled))
    return {};
  const llvm::DenseSet<const FunctionDecl *> Solved(
      Unit.Index.Functions.begin(), Unit.Index.Functions.end());
  std::set<Position> OnFailure, Faults;
  for (const Finding &Each : Reported) {
    if (Each.Which == Check::ReleaseInFlight && Each.harm() != Harm::Corrupts)
      OnFailure.insert(Each.Where);
    if (isFault(Each))
      Faults.insert(Each.Where);
  }
  auto HasFault = [&](const FunctionDecl &Definition) {
    const auto Next =
        Faults.lower_bound(Unit.Source.position(Definition.getBeginLoc()));
    return Next != Faults.end() &&
           !(Unit.Source.position(Definition.getEndLoc()) < *Next);
  };
  vm::Program Program = vm::translateUnit(
      Unit.Context, Unit.Opts, Unit.Index, Unit.Gaps, Unit.Source,
      [&](const FunctionDecl &Definition, vm::Function &Body) {
        if (Solved.contains(&Definition))
          Body.Reported =
              faultsIn(*Unit.analysisOf(Definition), OnFailure, Unit.Source);
        // A leak that the solver keeps to itself is one that it has ruled out.
        if (!Body.Reported.empty() && !HasFault(Definition))
          llvm::erase_if(Body.Reported, std::not_fn(&vm::Warning::IsLeak));
      });
  noteReported(Program, Reported);
  for (const Check Which : executedChecks())
    Program.Disabled |= IsEnabled(Which) ? 0U : bitOf(Which);
  if (Unit.Opts.DumpFacts)
    for (const vm::Function &Each : Program.Functions)
      llvm::errs() << vm::dump(Each, Program);
  return Program;
}

void noteSilences(vm::Program &Program, const SourceManager &SM,
                  llvm::function_ref<bool(Check, SourceLocation)> IsShown) {
  llvm::DenseMap<vm::Name, bool> HasNoLint;
  llvm::DenseMap<std::pair<vm::Name, unsigned>, uint32_t> ByLine;
  auto Note = [&](vm::Spot &At) {
    const auto Loc = SourceLocation::getFromRawEncoding(At.Raw);
    if (Loc.isInvalid())
      return;
    const auto [File, IsNew] = HasNoLint.try_emplace(At.File);
    if (IsNew)
      File->second = SM.getBufferData(SM.getFileID(Loc)).contains("NOLINT");
    if (!File->second)
      return;
    const auto [Line, IsFirst] =
        ByLine.try_emplace({At.File, SM.getSpellingLineNumber(Loc)});
    if (IsFirst)
      for (const Check Which : executedChecks())
        Line->second |= IsShown(Which, Loc) ? 0U : bitOf(Which);
    At.Silenced = Line->second;
  };
  for (vm::Function &Each : Program.Functions)
    for (vm::Instruction &I : Each.Code)
      Note(I.At);
  for (vm::Class &Each : Program.Classes)
    Note(Each.At);
}

std::vector<Finding> execute(const vm::Linked &Code, const vm::Sight &Seen,
                             vm::ForEach Run) {
  auto IsWanted = [&](Check Which) {
    return llvm::any_of(Code.Routines, [&](const vm::Routine &Each) {
      return !(Each.Unit.Disabled & bitOf(Which));
    });
  };
  vm::Skips Branches(Code);
  std::vector<Finding> Findings;
  if (llvm::any_of(vm::TimelineChecks, IsWanted))
    Findings = vm::judgeTimeline(Code, Branches, Seen, Run);
  if (llvm::any_of(vm::CountChecks, IsWanted))
    llvm::append_range(Findings, vm::judgeCounts(Code, Branches, Seen, Run));
  return Findings;
}

} // namespace clang::tidy::d3d12
