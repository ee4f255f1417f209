// Joins what the paths of one outcome do. Where they differ in a way that the
// caller cannot tell from the result, the effect is unknown.

#include "checks/inference/InferContract.h"
#include "checks/model/Types.h"
#include "checks/solver/Solver.h"

namespace clang::tidy::d3d12 {
namespace {

/// Guards are for small helpers such as ThrowIfFailed.
constexpr size_t MaxBlocksForGuards = 200;
constexpr size_t MaxPorts = 256;

/// What the paths of one outcome do to one cell.
struct Observed {
  uint32_t Contents = 0;
  uint32_t AnyFate = 0, EveryFate = ~0U;
  bool SawObject = false, SawNull = false;
  CellId AliasOf = NoId;

  static uint32_t bit(Content C) { return 1U << unsigned(C); }
  bool only(uint32_t Allowed) const { return !(Contents & ~Allowed); }
};

} // namespace

bool promisesReference(const FunctionAnalysis &Function, CellId Id) {
  const Places &Where = Function.Code->Where;
  const FunctionDecl &Declaration = Function.Code->Function;
  const auto *Parameter =
      Where[Id].How.Kind == Step::Deref
          ? dyn_cast_or_null<ParmVarDecl>(Where[Where[Id].Parent].Var)
          : nullptr;
  if (!Parameter || Function.Told.FillsBorrowed ||
      !isHResult(Declaration.getReturnType()))
    return false;
  const unsigned Index = Parameter->getFunctionScopeIndex();
  return Function.cell(Id).Kind == CellKind::Pointer ||
         (Parameter->getDeclContext() == &Declaration && Index > 0 &&
          isGuid(Declaration.getParamDecl(Index - 1)->getType()));
}

static Effect::BeforeKind beforeOf(const Observed &O) {
  constexpr uint32_t Moves =
      FateReleased | FateStored | FateEscaped | FateAddRefed;
  if (!O.SawObject || !(O.AnyFate & Moves))
    return Effect::Keeps;
  const uint32_t Any = O.AnyFate & Moves;
  if ((Any & ~FateStored) == FateReleased && (O.EveryFate & FateReleased))
    return Effect::Releases;
  if (Any == FateAddRefed && (O.EveryFate & FateAddRefed))
    return Effect::AddsRef;
  return Any == FateStored ? Effect::Stores : Effect::Escapes;
}

/// \p Doubtful says that the caller has a reason to take the output for null.
static void findAfter(const Observed &O, bool IsOutput, bool Doubtful,
                      Effect &Does) {
  const auto Bit = Observed::bit;
  const uint32_t Null = Bit(Content::Null);
  const uint32_t Untouched = Bit(Content::Same) | Bit(Content::Stale);
  const uint32_t Owned = Bit(Content::Owned) | Bit(Content::OwnedSole) |
                         Bit(Content::OwnedOrNull) | Bit(Content::OwnedHandle);
  // An output that is not read is taken to be empty where it is not written.
  const uint32_t Empty =
      Null |
      (IsOutput && !(O.AnyFate & FateRead) && !O.SawNull ? Bit(Content::Same)
                                                         : 0);
  const bool KeepsSome = O.Contents & Bit(Content::Same);
  Does.After = Effect::Fresh;
  if (O.Contents == Null) {
    Does.After = Effect::Null;
  } else if (O.only(Untouched) || O.only(Empty) ||
             (O.only(Untouched | Null) && !KeepsSome)) {
    Does.After = Effect::Same;
  } else if (O.only(Owned | Empty)) {
    if (O.Contents &
        (Empty | Bit(Content::OwnedOrNull) | Bit(Content::OwnedHandle)))
      Does.Flags |= MayBeNull;
    if (Doubtful && (O.Contents & Empty))
      Does.Flags |= IsDoubtful;
    if (O.only(Bit(Content::OwnedSole) | Empty))
      Does.Flags |= IsSole;
    if (O.Contents & Bit(Content::OwnedHandle))
      Does.Flags |= IsHandle;
  } else if (O.only(Bit(Content::Alias) | Empty) && O.AliasOf != NoId) {
    Does.After = Effect::Alias;
    Does.Flags = O.AliasOf;
  } else {
    Does.Flags =
        MayBeNull |
        (O.only(Bit(Content::Borrowed) | Empty) ? IsBorrowed : IsUnknown);
    // An output that is only filled if it is empty loses nothing.
    if (IsOutput && KeepsSome && O.SawNull && Does.Before == Effect::Keeps)
      Does.Before = Effect::Escapes;
  }
}

static bool findOutcomes(const FunctionAnalysis &Function, Contract &Out) {
  const FactGraph &Graph = Function.Code->Graph;
  Solver Solve(Graph, Function.Index);
  std::vector<Event> Ends;
  if (!Solve.solve(NoId, Ends))
    return false;
  std::array<uint32_t, NumOutcomes> Any{}, Every;
  Every.fill(~0U);
  for (const Event &E : Ends) {
    Out.Outcomes |= 1U << E.Related;
    Any[E.Related] |= E.Detail;
    Every[E.Related] &= E.Detail;
  }
  for (unsigned Each = 0; Each != NumOutcomes; ++Each) {
    const bool Unsure = (Any[Each] & (DidWait | MayHaveWaited)) ||
                        (Any[Each] & ~Every[Each] & DidSubmit);
    if (Out.Outcomes >> Each & 1)
      Out.Gpu[Each] = (Any[Each] & (DidSubmit | DidUnload)) |
                      (Every[Each] & DidWait ? DidWait
                       : Unsure              ? MayHaveWaited
                                             : 0U);
  }
  if (llvm::has_single_bit(Out.Outcomes) && Function.Index.Exits.size() < 2 &&
      Graph.Blocks.size() < 4)
    return true;

  for (const ParmVarDecl *Parameter : Function.Code->Function.parameters()) {
    const CellId Id = Function.Code->Where.bound(*Parameter);
    if (!(Parameter->getType()->isIntegralOrEnumerationType() ||
          isStatusWrapper(Parameter->getType())) ||
        Function.Index.Reads[Id].empty() ||
        Graph.Blocks.size() > MaxBlocksForGuards)
      continue;
    Contract::Guard Guard{Parameter->getFunctionScopeIndex(), {}};
    const Range Signs[] = {Range::negative(), Range::zero(), Range::atLeast(1)};
    for (const auto &[Sign, Allowed] : llvm::zip(Signs, Guard.Allows)) {
      Ends.clear();
      if (!Solve.solve(NoId, Ends, {{Id, Sign}}))
        return false;
      for (const Event &E : Ends)
        Allowed |= 1U << E.Related;
    }
    if (llvm::count(Guard.Allows, Out.Outcomes) != 3)
      Out.Guards.push_back(Guard);
  }
  return true;
}

std::optional<Contract> inferContract(const FunctionAnalysis &Function) {
  Contract Out;
  if (Function.isGivenUp() || !findOutcomes(Function, Out))
    return std::nullopt;
  const Places &Where = Function.Code->Where;
  const QualType Returns = Function.Code->Function.getReturnType();
  Out.HasGap = Function.Code->FirstGap.isValid();
  Out.Quiet =
      llvm::none_of(Function.Code->Graph.Facts, std::mem_fn(&Fact::isLoud));

  std::map<CellId, std::array<Observed, NumOutcomes>> Seen;
  llvm::DenseMap<CellId, FactId> BlindFills;
  for (const Event &E : Function.Events) {
    if (E.Kind == EventKind::EntryDropped &&
        Function.fact(E.At).Kind == Op::Acquire)
      BlindFills[E.Cell] = E.At;
    if (E.Kind != EventKind::ExitContent && E.Kind != EventKind::ExitFate)
      continue;
    Observed &O = Seen[E.Cell][E.Related];
    if (E.Kind == EventKind::ExitContent) {
      const bool Clashes =
          E.Other != NoId && O.AliasOf != NoId && O.AliasOf != E.Other;
      O.Contents |=
          Observed::bit(Clashes ? Content::Unknown : Content(E.Detail));
      O.AliasOf = E.Other != NoId ? E.Other : O.AliasOf;
    } else if (E.Detail & FateNull) {
      O.SawNull = true;
    } else {
      O.SawObject = true;
      O.AnyFate |= E.Detail;
      O.EveryFate &= E.Detail;
    }
  }

  llvm::DenseMap<CellId, unsigned> PortOf;
  for (const auto &[Id, ByOutcome] : Seen) {
    const Cell &C = Function.cell(Id);
    bool Exact = false;
    std::optional<PortPath> Path = Where.pathOf(Id, Exact);
    const bool ByValue = C.Where == Home::Parameter;
    if (!Path || !Exact || (ByValue && C.Kind == CellKind::Smart) ||
        Out.Ports.size() == MaxPorts)
      continue;
    // A number or a struct is a result only if it is a handle.
    if (Id == Where.Result && C.Kind == CellKind::Scalar &&
        llvm::none_of(ByOutcome, [](const Observed &O) {
          return O.Contents & Observed::bit(Content::OwnedHandle);
        }))
      continue;
    Port P{*Path, ByValue, {}, nullptr, C.Name};
    if (auto Fill = BlindFills.find(Id); Fill != BlindFills.end()) {
      const Site &S = Function.siteOf(Fill->second);
      P.BlindFill = S.Through ? S.Through->BlindFill : S.Operand;
      P.Name = S.Through ? S.Through->Name : C.Name;
    }
    for (const auto &[Each, O] : llvm::enumerate(ByOutcome)) {
      Effect &Does = P.On[Each];
      if (!(Out.Outcomes >> Each & 1))
        continue;
      Does.Before = beforeOf(O);
      Does.Uses = O.AnyFate & (FateShared | FateRetained | FateRecorded |
                               FateReferenced | FateRead | FateUsed | FateKept);
      if (O.SawObject && !O.SawNull)
        Does.Uses |= O.EveryFate & FateDereferenced;
      if (O.SawNull && !O.SawObject && (Path->isArgument() || Out.Quiet))
        Does.Uses |= FateNull;
      const bool Failing =
          Returns->isRecordType() || Outcome(Each) == Outcome::Negative ||
          (Returns->isBooleanType() && Outcome(Each) == Outcome::Zero) ||
          Returns->isEnumeralType();
      if (!ByValue)
        findAfter(O,
                  Path->Root == PortPath::Parameter && Path->Steps.size() <= 1,
                  Failing && Id != Where.Result, Does);
      // That is reported where it happens, and not again in each caller.
      const bool Lends =
          Does.After == Effect::Alias ||
          (Does.After == Effect::Fresh && (Does.Flags & IsBorrowed));
      if (Lends && promisesReference(Function, Id) &&
          (Does.After != Effect::Alias ||
           Function.cell(Does.Flags).Kind == CellKind::Smart))
        Does = {Does.Before, Effect::Fresh, Does.Uses, IsUnknown | MayBeNull};
    }
    PortOf[Id] = Out.Ports.size();
    Out.Ports.push_back(std::move(P));
  }
  for (Port &P : Out.Ports)
    for (Effect &Does : P.On) {
      if (Does.After != Effect::Alias)
        continue;
      const auto Source = PortOf.find(Does.Flags);
      const bool Smart = Function.cell(Does.Flags).Kind == CellKind::Smart;
      Does.After = Source == PortOf.end() ? Effect::Fresh : Effect::Alias;
      Does.Flags = Source != PortOf.end()
                       ? Source->second
                       : MayBeNull | (Smart ? IsBorrowed : IsUnknown);
    }

  auto AddPaths = [&](ArrayRef<CellId> Cells, std::vector<PortPath> &Paths,
                      bool Written) {
    llvm::DenseSet<CellId> Done;
    for (CellId Id : Cells) {
      bool Exact = false;
      std::optional<PortPath> Path = Where.pathOf(Id, Exact);
      if (!Path || Path->Root == PortPath::Result ||
          Function.cell(Id).diesWithScope() ||
          (Written && PortOf.contains(Id)) || !Done.insert(Id).second)
        continue;
      // Past the limit, whole objects stand for their parts.
      if (Paths.size() >= MaxPorts) {
        Path->Steps.truncate(!Path->Steps.empty() &&
                             Path->Steps[0].Kind == Step::Deref);
        if (!Done.insert(Where.rootOf(Id)).second)
          continue;
      }
      Paths.push_back(std::move(*Path));
    }
  };
  std::vector<CellId> Written = Function.Code->Written;
  for (const Fact &F : Function.Code->Graph.Facts)
    if (F.Kind == Op::Release)
      Written.push_back(F.Cell);
  llvm::SetVector<const FieldDecl *> Others = Function.Code->CalleesFields;
  for (CellId Id : Written)
    if (bool Exact = false;
        Function.cell(Id).Kind != CellKind::Scalar &&
        Function.cell(Id).Where == Home::External && Others.size() < MaxPorts &&
        Where.rootOf(Id) != Where.This && !Where.pathOf(Id, Exact))
      if (const auto *Field = dyn_cast_or_null<FieldDecl>(Where.storageOf(Id)))
        Others.insert(Field);
  Out.OtherFields.assign(Others.begin(), Others.end());
  AddPaths(Written, Out.Writes, /*Written=*/true);
  AddPaths(Function.Code->Reached, Out.Reaches, /*Written=*/false);
  return Out;
}

} // namespace clang::tidy::d3d12
