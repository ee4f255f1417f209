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
  /// A bit() for each Content that it is left with.
  uint32_t Contents = 0;
  Fate AnyFate = Fate::None, EveryFate = ~Fate::None;
  bool SawObject = false, SawNull = false;
  /// The cells whose first object it may be left with.
  llvm::SmallSetVector<CellId, 1> AliasOf;

  static uint32_t bit(Content C) { return 1U << unsigned(C); }
  bool only(uint32_t Allowed) const { return !(Contents & ~Allowed); }

  void add(const Event &E) {
    if (E.Kind == EventKind::ExitContent) {
      Contents |= bit(E.Holds);
      if (E.Other != NoId)
        AliasOf.insert(E.Other);
    } else if (hasAny(E.Fates, Fate::Null)) {
      SawNull = true;
    } else {
      SawObject = true;
      AnyFate |= E.Fates;
      EveryFate &= E.Fates;
    }
  }
};

using ByOutcome = std::array<Observed, NumOutcomes>;
/// The number of each cell's port.
using PortNumbers = llvm::DenseMap<CellId, unsigned>;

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
  const Fate Moves = O.AnyFate & (Fate::Released | Fate::Stored |
                                  Fate::Escaped | Fate::AddRefed);
  if (!O.SawObject || Moves == Fate::None)
    return Effect::Keeps;
  if ((Moves & ~Fate::Stored) == Fate::Released &&
      hasAny(O.EveryFate, Fate::Released))
    return Effect::Releases;
  if (Moves == Fate::AddRefed && hasAny(O.EveryFate, Fate::AddRefed))
    return Effect::AddsRef;
  return Moves == Fate::Stored ? Effect::Stores : Effect::Escapes;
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
      Null | (IsOutput && !hasAny(O.AnyFate, Fate::Read) && !O.SawNull
                  ? Bit(Content::Same)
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
      Does.Flags |= Fact::MayBeNull;
    if (Doubtful && (O.Contents & Empty))
      Does.Flags |= Fact::IsDoubtful;
    if (O.only(Bit(Content::OwnedSole) | Empty))
      Does.Flags |= Fact::IsSole;
    if (O.Contents & Bit(Content::OwnedHandle))
      Does.Flags |= Fact::IsHandle;
  } else if (O.only(Bit(Content::Alias) | Empty) && O.AliasOf.size() == 1) {
    Does.After = Effect::Alias;
    Does.Source = O.AliasOf.front();
  } else {
    Does.Flags = Fact::MayBeNull |
                 (O.only(Bit(Content::Borrowed) | Empty) ? Fact::IsBorrowed
                                                         : Fact::IsUnknown);
    // What is only filled if it is empty loses nothing.
    if (KeepsSome && O.SawNull &&
        (Does.Before == Effect::AddsRef ||
         (IsOutput && Does.Before == Effect::Keeps)))
      Does.Before = Effect::Escapes;
  }
}

/// False if the solver gives up.
static bool findOutcomes(Solver &Solve, Contract &Out) {
  std::vector<Event> Ends;
  if (!Solve.solve(NoId, Ends))
    return false;
  std::array<GpuStep, NumOutcomes> Any{}, Every;
  Every.fill(~GpuStep::None);
  for (const Event &E : Ends) {
    Out.Outcomes |= setOf(E.Ends);
    Any[unsigned(E.Ends)] |= E.Gpu;
    Every[unsigned(E.Ends)] &= E.Gpu;
  }
  for (unsigned Each = 0; Each != NumOutcomes; ++Each) {
    const bool Unsure =
        hasAny(Any[Each], GpuStep::Waited | GpuStep::MayHaveWaited) ||
        hasAny(Any[Each] & ~Every[Each], GpuStep::Submitted);
    if (Out.mayEndIn(Outcome(Each)))
      Out.Gpu[Each] = (Any[Each] & (GpuStep::Submitted | GpuStep::Unloaded)) |
                      (hasAny(Every[Each], GpuStep::Waited)
                           ? GpuStep::Waited
                           : flagIf(Unsure, GpuStep::MayHaveWaited));
  }
  return true;
}

/// False if the solver gives up.
static bool findGuards(const FunctionAnalysis &Function, Solver &Solve,
                       Contract &Out) {
  const size_t Blocks = Function.Code->Graph.Blocks.size();
  if (Blocks > MaxBlocksForGuards ||
      (Blocks < 4 && llvm::has_single_bit(unsigned(Out.Outcomes)) &&
       llvm::count_if(
           Function.Code->Graph.Facts,
           [](const Fact &F) { return F.Kind == Op::Exit; }) < 2))
    return true;
  for (const ParmVarDecl *Parameter : Function.Code->Function.parameters()) {
    const CellId Id = Function.Code->Where.bound(*Parameter);
    if (!(Parameter->getType()->isIntegralOrEnumerationType() ||
          isStatusWrapper(Parameter->getType())) ||
        Function.Index.Reads[Id].empty())
      continue;
    Contract::Guard Guard{Parameter->getFunctionScopeIndex(), {}};
    for (const auto &[Sign, Allowed] : llvm::zip(SignRanges, Guard.Allows)) {
      std::vector<Event> Ends;
      if (!Solve.solve(NoId, Ends, {{Id, Sign}}))
        return false;
      for (const Event &E : Ends)
        Allowed |= setOf(E.Ends);
    }
    if (llvm::count(Guard.Allows, Out.Outcomes) != 3)
      Out.Guards.push_back(Guard);
  }
  return true;
}

/// Whether a caller may take \p Which for a failure.
static bool mayMeanFailure(Outcome Which, QualType Returns) {
  return Returns->isRecordType() || Returns->isEnumeralType() ||
         Which == Outcome::Negative ||
         (Returns->isBooleanType() && Which == Outcome::Zero);
}

/// Whether it writes to an argument what may be its status.
static bool hasStatusOutput(const FunctionAnalysis &Function) {
  const Places &Where = Function.Code->Where;
  return llvm::any_of(Function.Code->Written, [&](CellId Id) {
    const QualType Type = Where[Id].Type;
    bool Exact = false;
    const std::optional<PortPath> Path = Where.pathOf(Id, Exact);
    return Path && Path->isArgument() && Path->Steps.size() <= 1 &&
           !Function.cell(Id).diesWithScope() && !Type.isNull() &&
           (Type->isEnumeralType() || Type->isBooleanType() ||
            Type->isSignedIntegerType());
  });
}

/// What the outcome \p Which does to \p P, the port of the cell \p Id. The
/// Source of an alias is still a cell.
static Effect effectOn(const Port &P, CellId Id, Outcome Which,
                       const Observed &O, const FunctionAnalysis &Function,
                       bool IsQuiet) {
  Effect Does;
  Does.Before = beforeOf(O);
  Does.Uses =
      O.AnyFate & (Fate::Shared | Fate::Retained | Fate::Recorded |
                   Fate::Referenced | Fate::Read | Fate::Used | Fate::Kept);
  if (O.SawObject && !O.SawNull)
    Does.Uses |= O.EveryFate & Fate::Dereferenced;
  if (O.SawNull && !O.SawObject && (P.Path.isArgument() || IsQuiet))
    Does.Uses |= Fate::Null;
  if (P.ByValue)
    return Does;
  findAfter(O, P.Path.Root == PortPath::Parameter && P.Path.Steps.size() <= 1,
            Id != Function.Code->Where.Result &&
                mayMeanFailure(Which, Function.Code->Function.getReturnType()),
            Does);
  // That is reported where it happens, and not again in each caller.
  const bool Lends = Does.After == Effect::Alias
                         ? Function.cell(Does.Source).Kind == CellKind::Smart
                         : hasAny(Does.Flags, Fact::IsBorrowed);
  if (Lends && promisesReference(Function, Id))
    return {Does.Before, Effect::Fresh, Does.Uses,
            Fact::IsUnknown | Fact::MayBeNull};
  return Does;
}

/// With no effects yet. Nothing if a caller cannot name the cell, or need not.
static std::optional<Port> portFor(CellId Id, const ByOutcome &Seen,
                                   const FunctionAnalysis &Function) {
  const Cell &C = Function.cell(Id);
  bool Exact = false;
  std::optional<PortPath> Path = Function.Code->Where.pathOf(Id, Exact);
  const bool ByValue = C.Where == Home::Parameter;
  if (!Path || !Exact || (ByValue && C.Kind == CellKind::Smart))
    return std::nullopt;
  // A number or a struct is a result only if it is a handle.
  if (Id == Function.Code->Where.Result && C.Kind == CellKind::Scalar &&
      llvm::none_of(Seen, [](const Observed &O) {
        return O.Contents & Observed::bit(Content::OwnedHandle);
      }))
    return std::nullopt;
  return Port{std::move(*Path), ByValue, {}, nullptr, C.Name};
}

/// An argument that only may come out through another port cannot be followed
/// there.
static void loseUncertainAliases(const std::map<CellId, ByOutcome> &Exits,
                                 const PortNumbers &PortOf, Contract &Out) {
  for (const auto &[Id, Number] : PortOf)
    for (const auto &[Each, O] : llvm::enumerate(Exits.at(Id)))
      for (const CellId Source : O.AliasOf)
        if (const auto From = PortOf.find(Source);
            From != PortOf.end() && Out.Ports[From->second].ByValue &&
            Out.Ports[Number].On[Each].After != Effect::Alias)
          Out.Ports[From->second].On[Each].Before = Effect::Escapes;
}

/// Whether the cell \p Id may be left with an object that is gone, and that is
/// not the one that it came with.
static bool mayDangle(CellId Id, const ByOutcome &Seen,
                      const FunctionAnalysis &Function) {
  return llvm::any_of(Seen,
                      [](const Observed &O) {
                        return (O.Contents & Observed::bit(Content::Stale)) &&
                               !hasAny(O.AnyFate, Fate::Released);
                      }) ||
         Function.danglingCells().contains(Id);
}

static PortNumbers findPorts(const FunctionAnalysis &Function, Contract &Out) {
  std::map<CellId, ByOutcome> Exits;
  llvm::DenseMap<CellId, FactId> BlindFills;
  for (const Event &E : Function.Events)
    if (E.Kind == EventKind::EntryDropped &&
        Function.fact(E.At).Kind == Op::Acquire)
      BlindFills[E.Cell] = E.At;
    else if (E.Kind == EventKind::ExitContent || E.Kind == EventKind::ExitFate)
      Exits[E.Cell][unsigned(E.Ends)].add(E);

  PortNumbers PortOf;
  for (const auto &[Id, Seen] : Exits) {
    std::optional<Port> P = portFor(Id, Seen, Function);
    if (!P || Out.Ports.size() == MaxPorts)
      continue;
    if (auto Fill = BlindFills.find(Id); Fill != BlindFills.end()) {
      const Site &S = Function.siteOf(Fill->second);
      P->BlindFill = S.Through ? S.Through->BlindFill : S.Operand;
      if (S.Through)
        P->Name = S.Through->Name;
    }
    P->MayDangle =
        P->Path.isArgument() && !P->ByValue && mayDangle(Id, Seen, Function);
    for (const auto &[Each, O] : llvm::enumerate(Seen))
      if (Out.mayEndIn(Outcome(Each)))
        P->On[Each] = effectOn(*P, Id, Outcome(Each), O, Function, Out.Quiet);
    PortOf[Id] = Out.Ports.size();
    Out.Ports.push_back(std::move(*P));
  }
  loseUncertainAliases(Exits, PortOf, Out);
  return PortOf;
}

/// Turns the Source of an alias from a cell into its port.
static void numberSource(Effect &Does, const PortNumbers &PortOf,
                         const FunctionAnalysis &Function) {
  if (Does.After != Effect::Alias)
    return;
  if (const auto Source = PortOf.find(Does.Source); Source != PortOf.end()) {
    Does.Source = Source->second;
    return;
  }
  const bool Smart = Function.cell(Does.Source).Kind == CellKind::Smart;
  Does = {Does.Before, Effect::Fresh, Does.Uses,
          Fact::MayBeNull | (Smart ? Fact::IsBorrowed : Fact::IsUnknown)};
}

/// The paths of those \p Cells that a caller shares, but for those in \p
/// Except.
static std::vector<PortPath> pathsOf(ArrayRef<CellId> Cells,
                                     const PortNumbers &Except,
                                     const FunctionAnalysis &Function) {
  const Places &Where = Function.Code->Where;
  std::vector<PortPath> Paths;
  llvm::DenseSet<CellId> Done;
  for (CellId Id : Cells) {
    bool Exact = false;
    std::optional<PortPath> Path = Where.pathOf(Id, Exact);
    if (!Path || Path->Root == PortPath::Result ||
        Function.cell(Id).diesWithScope() || Except.contains(Id) ||
        !Done.insert(Id).second)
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
  return Paths;
}

static std::vector<const FieldDecl *>
otherFields(ArrayRef<CellId> Written, const FunctionAnalysis &Function) {
  const Places &Where = Function.Code->Where;
  llvm::SetVector<const FieldDecl *> Others = Function.Code->CalleesFields;
  for (CellId Id : Written)
    if (bool Exact = false;
        Function.cell(Id).Kind != CellKind::Scalar &&
        Function.cell(Id).Where == Home::External && Others.size() < MaxPorts &&
        Where.rootOf(Id) != Where.This && !Where.pathOf(Id, Exact))
      if (const auto *Field = dyn_cast_or_null<FieldDecl>(Where.storageOf(Id)))
        Others.insert(Field);
  return {Others.begin(), Others.end()};
}

std::optional<Contract> inferContract(const FunctionAnalysis &Function) {
  const FactGraph &Graph = Function.Code->Graph;
  Solver Solve(Graph, Function.Index);
  Contract Out;
  if (Function.isGivenUp() || !findOutcomes(Solve, Out) ||
      !findGuards(Function, Solve, Out))
    return std::nullopt;
  Out.HasGap = Function.Code->FirstGap.isValid();
  // A write to a number that has no name here is like the work of a callee.
  Out.Quiet = llvm::none_of(Graph.Facts, std::mem_fn(&Fact::isLoud)) &&
              llvm::all_of(Function.Code->Written, [&](CellId Id) {
                bool Exact = false;
                return Function.cell(Id).Kind != CellKind::Scalar ||
                       Function.Code->Where.pathOf(Id, Exact);
              });

  const PortNumbers PortOf = findPorts(Function, Out);
  for (Port &P : Out.Ports)
    for (Effect &Does : P.On) {
      numberSource(Does, PortOf, Function);
      // The caller may know by that status that the result is null.
      if (P.Path.Root == PortPath::Result && Does.givesReference() &&
          Out.mayEndIn(Outcome::Zero) && hasStatusOutput(Function))
        Does.Flags |= Fact::MayBeNull | Fact::IsDoubtful;
    }

  std::vector<CellId> Written = Function.Code->Written;
  for (const Fact &F : Graph.Facts)
    if (F.Kind == Op::Release)
      Written.push_back(F.Cell);
  Out.OtherFields = otherFields(Written, Function);
  Out.Writes = pathsOf(Written, PortOf, Function);
  Out.Reaches = pathsOf(Function.Code->Reached, PortNumbers(), Function);
  return Out;
}

} // namespace clang::tidy::d3d12
