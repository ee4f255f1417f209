#include "checks/inference/FunctionAnalysis.h"
#include "checks/solver/Solver.h"

namespace clang::tidy::d3d12 {

/// Blocks that the solver may visit for all of a function's objects together.
static constexpr uint64_t MaxSteps = 100'000'000;
static constexpr unsigned MaxFailedOrigins = 4;

FunctionAnalysis::FunctionAnalysis(std::unique_ptr<const Lowered> Facts,
                                   const Options &Opts)
    : Code(std::move(Facts)), Index(Code->Graph),
      Told(taughtAbout(Code->Function, Opts)),
      Reached(Code->Reached.begin(), Code->Reached.end()) {
  const FactGraph &Graph = Code->Graph;
  if (Opts.DumpFacts) {
    llvm::errs() << "facts of " << Code->Function.getQualifiedNameAsString()
                 << '\n';
    Graph.dump(llvm::errs());
  }
  if (Code->Gaps && Code->Gaps->Jump.isValid())
    GivenUp = Shortfall::Gap;
  else if (Code->Unsupported)
    GivenUp = isa<Expr>(Code->Unsupported) ? Shortfall::NestedTooDeeply
                                           : Shortfall::Unsupported;
  if (isGivenUp())
    return;
  Solver Solve(Graph, Index);
  unsigned Failures = 0;
  for (CellId Id = 0; Id != Graph.Cells.size() && Failures != MaxFailedOrigins;
       ++Id)
    if (needsSolving(Id) &&
        (Solve.steps() > MaxSteps || !Solve.solve(Id, Events)))
      ++Failures;
  if (Failures)
    GivenUp = Shortfall::TooManyPaths;

  for (const Event &E : Events)
    Seen.insert({unsigned(E.Kind), E.At});
  for (FactId Id = 0; Id != Graph.Facts.size(); ++Id) {
    const Site &S = siteOf(Id);
    if (S.Operand)
      ByOperand[S.Operand].push_back(Id);
    if (S.At)
      ByOperation[S.At].push_back(Id);
  }
}

/// Nothing can go wrong with a temporary of unknown ownership that is only
/// used.
bool FunctionAnalysis::needsSolving(CellId Id) const {
  if (!cell(Id).Origin)
    return false;
  const bool IsTemporary = cell(Id).Where == Home::Temporary;
  for (BlockId B : Index.Touches[Id])
    for (FactId I = Code->Graph.Blocks[B].Begin; I != Code->Graph.Blocks[B].End;
         ++I) {
      const Fact &F = fact(I);
      if ((F.Cell == Id || F.Source == Id) &&
          (!IsTemporary ||
           !(F.Kind == Op::Use || F.Kind == Op::Assume || F.Kind == Op::Tie ||
             (F.Kind == Op::Acquire &&
              F.has(Fact::IsUnknown | Fact::Implicit)))))
        return true;
    }
  return false;
}

bool FunctionAnalysis::isObscured() const {
  return llvm::any_of(Code->Graph.Cells,
                      [](const Cell &C) { return C.Obscured && C.Origin; }) ||
         llvm::any_of(Code->Graph.Facts,
                      [](const Fact &F) {
                        return F.Kind == Op::Obscure && F.has(Fact::Perhaps);
                      }) ||
         llvm::any_of(Events, [](const Event &E) {
           return E.Kind == EventKind::Unfollowed;
         });
}

ArrayRef<FactId> FunctionAnalysis::lookup(const FactMap &Map, const Stmt *S) {
  const auto Found = Map.find(S);
  return Found == Map.end() ? ArrayRef<FactId>() : Found->second;
}

bool FunctionAnalysis::isReached(CellId Id) const {
  for (; Id != NoId; Id = Code->Where[Id].Parent) {
    const VarDecl *Var = Code->Where[Id].Var;
    if (Reached.contains(Id))
      return true;
    if (Var && Var->hasGlobalStorage() && !Var->isExternallyVisible())
      break;
  }
  return false;
}

llvm::SmallMapVector<CellId, FactId, 2>
FunctionAnalysis::danglingCells() const {
  llvm::SmallMapVector<CellId, FactId, 2> Found;
  for (const auto &[Id, F] : llvm::enumerate(Code->Graph.Facts))
    if (F.Kind == Op::Acquire || F.Kind == Op::Use)
      if (const Port *Through = siteOf(Id).Through;
          Through && Through->MayDangle)
        Found.insert({F.Cell, Id});
  for (size_t Next = 0; Next != Found.size(); ++Next) {
    const auto [Source, Call] = Found.begin()[Next];
    for (const Fact &F : Code->Graph.Facts)
      if ((F.Kind == Op::Copy || F.Kind == Op::Stash) && F.Source == Source &&
          F.Cell != NoId)
        Found.insert({F.Cell, Call});
  }
  return Found;
}

bool FunctionAnalysis::isCalleesOwn(FactId Id) const {
  const Port *Through = siteOf(Id).Through;
  return Through && !Through->ByValue &&
         (Through->Path.Root == PortPath::Variable ||
          Through->Path.passesField());
}

} // namespace clang::tidy::d3d12
