#include "checks/solver/Solver.h"
#include "checks/solver/Detours.h"
#include "checks/solver/Feasibility.h"
#include "checks/solver/Ownership.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/SmallSet.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringMap.h"
#include <deque>

namespace clang::tidy::d3d12 {
namespace {

// Budgets are counts, so that results do not depend on the machine.
constexpr unsigned MaxRounds = 48, ThoroughRounds = 8;
constexpr uint64_t BaseSteps = 500'000, StepsPerBlock = 512;
/// After this many rounds, a cell in a conflict is followed everywhere.
constexpr unsigned FrugalRounds = 3;
/// Paths that reach a block with the same ownership are kept apart by their
/// conditions up to this number. The rest keep only what all have in common.
constexpr unsigned MaxVariants = 24;
/// Up to this size no block is skipped, and so replays are exact.
constexpr size_t SmallGraph = 1024;
/// In a larger graph, how far back a replay looks for a value: so many reads
/// and writes of its cell, and then of theirs, so many times over.
constexpr size_t NearestTouches = 8;
constexpr unsigned MaxWidenings = 3;

struct KnownValue {
  uint64_t Cell;
  Range Value;
};

struct State {
  Ownership Owners;
  llvm::SmallVector<KnownValue, 2> Known;
  uint32_t OwnersId = 0;

  KnownValue *known(CellId Cell) {
    auto *Found =
        llvm::find_if(Known, [&](KnownValue &K) { return K.Cell == Cell; });
    return Found == Known.end() ? nullptr : Found;
  }
  void set(CellId Cell, Range Value) {
    llvm::erase_if(Known, [&](KnownValue &K) { return K.Cell == Cell; });
    if (!Value.isAny())
      Known.push_back({Cell, Value});
  }
};

/// What earlier rounds found to matter.
struct Focus {
  llvm::DenseSet<FactId> Facts;
  llvm::DenseSet<CellId> Cells;
  std::vector<BlockId> Blocks;

  bool visit(BlockId B) {
    auto At = llvm::lower_bound(Blocks, B);
    if (At != Blocks.end() && *At == B)
      return false;
    Blocks.insert(At, B);
    return true;
  }
};

/// One breadth-first pass, so that each event is first met on a shortest path.
class Round {
public:
  Round(const FactGraph &Graph, const FactIndex &Index, const Focus &Followed,
        CellId Origin)
      : Graph(Graph), Index(Index), Followed(Followed), Origin(Origin) {}

  bool run(Given OnEntry, uint64_t &Budget) {
    State Start;
    llvm::SmallVector<Event, 0> None;
    OwnershipStep(Graph, Origin, Start.Owners, None).enter();
    if (OnEntry)
      Start.set(OnEntry->first, OnEntry->second);
    if (Origin != NoId)
      Held.insert(Origin);
    First = firstBlock();
    enqueue(First, intern(Start), NoId);
    for (uint32_t Next = 0; Next != Nodes.size(); ++Next) {
      if (Budget-- == 0)
        return false;
      step(Next);
    }
    return true;
  }

  std::vector<BlockId> pathTo(uint32_t Id) const {
    std::vector<BlockId> Path;
    for (; Id != NoId; Id = Nodes[Id].Parent)
      Path.push_back(Nodes[Id].Block);
    std::reverse(Path.begin(), Path.end());
    return Path;
  }

  /// Whether no object of this round can tell that a path went through \p B.
  bool isIndifferent(BlockId B) const {
    const Block &Each = Graph.Blocks[B];
    return llvm::none_of(
        llvm::ArrayRef(Graph.Facts).slice(Each.Begin, Each.End - Each.Begin),
        [&](const Fact &F) {
          if (F.Kind == Op::Unwind)
            return llvm::any_of(Held, [&](CellId Cell) {
              return Graph.Cells[Cell].diesWithScope() &&
                     Graph.Cells[Cell].Depth >= F.Number;
            });
          return (F.Kind >= Op::Submit && F.Kind != Op::Call) ||
                 Held.contains(F.Cell) || Held.contains(F.Source);
        });
  }

  struct Sighting {
    Event What;
    uint32_t Node;
    FactId During;
  };
  std::vector<Sighting> Sightings;

private:
  struct Node {
    BlockId Block;
    uint32_t State, Parent;
  };

  /// In a large graph, a local's run starts at its declaration, unless
  /// something before that has been found to matter.
  BlockId firstBlock() const {
    if (Graph.Blocks.size() <= SmallGraph || Origin == NoId ||
        Graph.Cells[Origin].Where != Home::Local ||
        Index.Touches[Origin].empty())
      return 0;
    const BlockId B = Index.Touches[Origin].front();
    unsigned Declarations = 0, Here = 0;
    for (BlockId Each : Index.Writes[Origin])
      for (FactId I = Graph.Blocks[Each].Begin; I != Graph.Blocks[Each].End;
           ++I)
        if (Graph.Facts[I].Kind == Op::Declare &&
            Graph.Facts[I].Cell == Origin) {
          ++Declarations;
          Here += Each == B;
        }
    return Declarations == 1 && Here == 1 &&
                   FactIndex::firstFrom(Followed.Blocks, 0) >= B
               ? B
               : 0;
  }

  uint32_t intern(State &S) {
    S.Owners.normalize();
    llvm::sort(S.Known, [](auto &A, auto &B) { return A.Cell < B.Cell; });
    llvm::SmallString<256> Key;
    auto Add = [&](const auto &Items) {
      using Item = std::decay_t<decltype(Items[0])>;
      static_assert(std::has_unique_object_representations_v<Item>);
      Key.push_back(char(Items.size()));
      Key.append(llvm::StringRef(reinterpret_cast<const char *>(Items.data()),
                                 Items.size() * sizeof(Item)));
    };
    Add(S.Owners.Holders);
    Add(S.Owners.Objects);
    Add(std::array{uint16_t(S.Owners.Fates), uint16_t(S.Owners.Gpu),
                   uint16_t(S.Owners.OriginExposed),
                   uint16_t(S.Owners.Obscured)});
    S.OwnersId = OwnersIds.try_emplace(Key, OwnersIds.size()).first->second;
    Add(S.Known);
    auto [It, IsNew] = StateIds.try_emplace(Key, States.size());
    if (IsNew)
      States.push_back(std::move(S));
    return It->second;
  }

  /// The first block from \p From on that can change \p S.
  BlockId nextConcern(const State &S, BlockId From) const {
    BlockId Next = FactIndex::firstFrom(Followed.Blocks, From);
    auto Consider = [&](llvm::ArrayRef<BlockId> Blocks) {
      Next = std::min(Next, FactIndex::firstFrom(Blocks, From));
    };
    Consider(Index.Obscures);
    if (Origin != NoId)
      Consider(Index.Touches[Origin]);
    for (const Holder &H : S.Owners.Holders)
      if (H.Cell != NoId && H.Cell != Origin)
        Consider(Index.Touches[H.Cell]);
    for (const Object &O : S.Owners.Objects)
      if (O.Keeper != NoId)
        Consider(Index.Touches[O.Keeper]);
    for (const KnownValue &K : S.Known)
      Consider(Index.Touches[K.Cell]);
    if (hasDutyAtExit(S)) {
      for (const auto &[How, Blocks] : llvm::enumerate(Index.Exits))
        if (!Ended.contains({S.OwnersId, How}))
          Consider(Blocks);
      Consider(Index.Unloads);
    }
    if (Origin == NoId || llvm::any_of(S.Owners.Objects, [](const Object &O) {
          return O.is(Object::Referenced);
        }))
      Consider(Index.GpuSteps);
    return Next;
  }

  bool hasDutyAtExit(const State &S) const {
    return Origin == NoId || Graph.Cells[Origin].Where >= Home::Parameter ||
           !S.Owners.Objects.empty() ||
           llvm::any_of(S.Owners.Holders,
                        [&](const Holder &H) { return H.Cell != Origin; });
  }

  void enqueue(BlockId B, uint32_t StateId, uint32_t Parent) {
    const State &S = States[StateId];
    // Once out of scope, it can only come back to where this run started.
    if (First != 0 && Parent != NoId && S.Owners.Holders.empty() &&
        !S.Owners.OriginExposed &&
        (B < First || B > Index.Touches[Origin].back()))
      return;
    if (!hasDutyAtExit(S) &&
        FactIndex::firstFrom(Index.Touches[Origin], Index.earliestFrom(B)) ==
            NoId)
      return;
    // The first block of a branch has its condition, which a replay must see.
    const bool Branches =
        Parent != NoId && Graph.Blocks[Nodes[Parent].Block].Next.size() > 1;
    if (Graph.Blocks.size() > SmallGraph && !Branches)
      B = Index.skip(B, nextConcern(S, B));
    if (!Seen.insert({B, StateId}).second)
      return;
    auto &[Count, Common] = Variants[{B, S.OwnersId}];
    if (Count++ == 0)
      Common = StateId;
    if (Count > MaxVariants) {
      State Joined = States[Common];
      llvm::erase_if(Joined.Known, [&](const KnownValue &K) {
        return llvm::none_of(S.Known, [&](const KnownValue &Other) {
          return Other.Cell == K.Cell && Other.Value == K.Value;
        });
      });
      Common = intern(Joined);
      if (Common != StateId && !Seen.insert({B, Common}).second)
        return;
      StateId = Common;
    }
    Nodes.push_back({B, StateId, Parent});
  }

  /// The ownership of \p S, if \p Id is an exit and all that it has outlives
  /// the function. Another exit with the same outcome can then only repeat the
  /// events of this one.
  std::optional<uint32_t> lastingOwners(const State &S, FactId Id) {
    if (Graph.Facts[Id].Kind != Op::Exit || Origin == NoId ||
        llvm::any_of(S.Owners.Holders, [&](const Holder &H) {
          return H.Cell == NoId || Graph.Cells[H.Cell].Where != Home::External;
        }))
      return std::nullopt;
    State Copy = S;
    return States[intern(Copy)].OwnersId;
  }

  void step(uint32_t Id) {
    const Node N = Nodes[Id];
    const Block &B = Graph.Blocks[N.Block];
    uint32_t After = N.State;
    const State &Before = States[N.State];
    if (nextConcern(Before, N.Block) == N.Block ||
        (Index.Unwinds[N.Block] && !Before.Owners.Holders.empty())) {
      State S = Before;
      llvm::SmallVector<Event, 4> Events;
      OwnershipStep Step(Graph, Origin, S.Owners, Events);
      for (FactId I = B.Begin; I != B.End; ++I) {
        // Ownership comes first, to see the null that a fact dereferences.
        const bool IsAssume = Graph.Facts[I].Kind == Op::Assume;
        if (IsAssume && !applyValue(S, I))
          return;
        const std::optional<uint32_t> Last = lastingOwners(S, I);
        const bool GoesOn = Step.apply(I);
        for (const Holder &H : S.Owners.Holders)
          if (H.Cell != NoId)
            Held.insert(H.Cell);
        for (const Object &O : S.Owners.Objects)
          if (O.Keeper != NoId)
            Held.insert(O.Keeper);
        if (Last && llvm::none_of(Events, [&](Event &E) { return E.At == I; }))
          Ended.insert({*Last, Graph.Facts[I].Number});
        for (Event &E : Events)
          sight(std::move(E), Id, I + (IsAssume && GoesOn));
        Events.clear();
        if (!GoesOn || (!IsAssume && !applyValue(S, I)))
          return;
      }
      forgetDead(S, N.Block);
      After = intern(S);
    }
    for (BlockId Next : B.Next)
      enqueue(Next, After, Id);
  }

  bool applyValue(State &S, FactId Id) const {
    const Fact &F = Graph.Facts[Id];
    const ValueEffect Effect = valueEffect(Graph, F);
    if (Effect.Kind == ValueEffect::None)
      return true;
    const KnownValue *Old =
        S.known(Effect.Kind == ValueEffect::Copies ? F.Source : F.Cell);
    Range Value = Old ? Old->Value : Range::any();
    if (Effect.Kind != ValueEffect::Copies) {
      const bool Learns =
          Followed.Facts.contains(Id) || Followed.Cells.contains(F.Cell);
      if (Effect.Kind == ValueEffect::Becomes)
        Value = Learns ? Effect.Value : Range::any();
      else if (Value.meet(Effect.Value).isEmpty())
        return false;
      else if (Learns)
        Value = Value.meet(Effect.Value);
    }
    S.set(F.Cell, Value);
    return true;
  }

  /// Drops what no later block reads, so that paths merge again.
  void forgetDead(State &S, BlockId B) const {
    const BlockId From = Index.earliestFrom(B) < B ? B : B + 1;
    auto IsDead = [&](CellId Cell) {
      return From == Graph.Blocks.size() ||
             !(Index.isReadFrom(Cell, From) ||
               llvm::any_of(Graph.Blocks[B].Next, [&](BlockId Next) {
                 return Index.isReadFrom(Cell, Next);
               }));
    };
    llvm::erase_if(S.Known, [&](KnownValue &K) { return IsDead(K.Cell); });
    llvm::erase_if(S.Owners.Holders, [&](const Holder &H) {
      return !H.canOwn() && Graph.Cells[H.Cell].diesWithScope() &&
             IsDead(H.Cell);
    });
  }

  void sight(Event E, uint32_t Node, FactId During) {
    const uint64_t Details = uint64_t(E.Flags) << 48 | uint64_t(E.Fates) << 32 |
                             uint64_t(E.Gpu) << 16 | uint64_t(E.Holds) << 8 |
                             uint64_t(E.Ends);
    auto Key =
        std::tuple(uint32_t(E.Kind), E.At, E.Cell, E.Related, Details, E.Other);
    if (Sighted.contains(Key))
      return;
    // Past the limit, only a loss of a new kind is worth a replay.
    if (E.Kind == EventKind::Lost && ++Losses > MaxLossesPerOrigin)
      std::get<1>(Key) = NoId;
    if (Sighted.insert(Key).second)
      Sightings.push_back({std::move(E), Node, During});
  }

  const FactGraph &Graph;
  const FactIndex &Index;
  const Focus &Followed;
  const CellId Origin;
  BlockId First = 0;

  std::deque<State> States;
  llvm::StringMap<uint32_t> StateIds, OwnersIds;
  /// By block and ownership: how many states came, and the join of the late
  /// ones.
  llvm::DenseMap<std::pair<BlockId, uint32_t>, std::pair<unsigned, uint32_t>>
      Variants;
  /// Each ownership with the outcomes that it need not end in again.
  llvm::DenseSet<std::pair<uint32_t, int64_t>> Ended;
  std::vector<Node> Nodes;
  llvm::DenseSet<std::pair<BlockId, uint32_t>> Seen;
  llvm::DenseSet<std::tuple<uint32_t, FactId, CellId, FactId, uint64_t, CellId>>
      Sighted;
  /// The cells that have held a value of the origin on some path.
  llvm::SmallSet<CellId, 8> Held;
  unsigned Losses = 0;
};

} // namespace

/// The status of the origin's own calls nearly always matters.
static void followStatuses(const FactGraph &Graph, const FactIndex &Index,
                           CellId Origin, Focus &Followed) {
  for (BlockId B : Index.Writes[Origin])
    for (FactId I = Graph.Blocks[B].Begin; I != Graph.Blocks[B].End; ++I)
      if (const Fact &F = Graph.Facts[I];
          F.Kind == Op::Acquire && F.Cell == Origin && F.Source != NoId)
        Followed.Cells.insert(F.Source);
}

/// Keeps later rounds from skipping what gave a value to the fact \p Reader.
static bool visitSources(const FactGraph &Graph, const FactIndex &Index,
                         FactId Reader, Focus &Followed) {
  const Fact &F = Graph.Facts[Reader];
  const CellId Cell = F.Kind == Op::Copy ? F.Source : F.Cell;
  bool Grew = false;
  for (llvm::ArrayRef<BlockId> Blocks : {llvm::ArrayRef(Index.Reads[Cell]),
                                         llvm::ArrayRef(Index.Writes[Cell])}) {
    const size_t Before =
        llvm::upper_bound(Blocks, Graph.blockOf(Reader)) - Blocks.begin();
    for (BlockId B : Blocks.take_front(Before).take_back(NearestTouches))
      Grew |= Followed.visit(B);
  }
  return Grew;
}

/// The path to \p S, with detours if it needs them, and its replay.
static std::pair<std::vector<BlockId>, Replay>
bestPath(const FactGraph &Graph, const Round &Pass, const Round::Sighting &S,
         Given OnEntry, const Focus &Followed) {
  std::vector<BlockId> Path = Pass.pathTo(S.Node);
  Replay Result = replay(Graph, Path, S.During, OnEntry);
  if (!Result.Conflict.empty()) {
    std::vector<BlockId> Other = withDetours(
        Graph, Path, OnEntry, [&](BlockId B) { return Pass.isIndifferent(B); });
    // Conflicts that are all followed already teach the next round nothing.
    if (Replay Again = replay(Graph, Other, S.During, OnEntry);
        Again.Conflict.empty() ||
        !llvm::set_is_subset(Again.Conflict, Followed.Facts))
      return {std::move(Other), std::move(Again)};
  }
  return {std::move(Path), std::move(Result)};
}

/// Has later rounds follow the facts of \p Conflict. Returns whether any is
/// new.
static bool follow(const FactGraph &Graph, const FactIndex &Index,
                   llvm::ArrayRef<FactId> Conflict, bool WithCells,
                   Focus &Followed) {
  bool Grew = false;
  for (FactId Id : Conflict) {
    Grew |= Followed.Facts.insert(Id).second;
    Followed.visit(Graph.blockOf(Id));
    const CellId Cell = Graph.Facts[Id].Cell;
    if (WithCells && Followed.Cells.insert(Cell).second)
      for (BlockId B : Index.Touches[Cell])
        Followed.visit(B);
  }
  return Grew;
}

bool Solver::solve(CellId Origin, std::vector<Event> &Events, Given OnEntry) {
  Focus Followed;
  if (Origin != NoId)
    followStatuses(Graph, Index, Origin, Followed);
  unsigned Widenings = 0;
  const uint64_t Allowed = BaseSteps + StepsPerBlock * Graph.Blocks.size();
  uint64_t Budget = Allowed;

  for (unsigned Number = 0; Number != MaxRounds; ++Number) {
    Round Pass(Graph, Index, Followed, Origin);
    if (!Pass.run(OnEntry, Budget))
      break;
    bool Refined = false, Widened = false, Undecided = false;
    for (Round::Sighting &S : Pass.Sightings) {
      auto [Path, Result] = bestPath(Graph, Pass, S, OnEntry, Followed);
      Refined |= follow(Graph, Index, Result.Conflict,
                        /*WithCells=*/Number >= FrugalRounds, Followed);
      if (Result.Conflict.empty() && Widenings < MaxWidenings)
        for (FactId Id : Result.Open)
          Widened |= visitSources(Graph, Index, Id, Followed);
      S.What.Origin = Origin;
      if (S.What.isFault() && Result.Conflict.empty())
        S.What.Path = std::move(Path);
      Undecided |= S.What.isFault() && !Result.Conflict.empty();
    }
    Widenings += Widened;
    // Other events may be kept though their path is not feasible: they can only
    // refuse a fix or blur a contract.
    const bool Insists = Undecided || Number < ThoroughRounds;
    if ((Refined && Insists) || Widened)
      continue;
    for (Round::Sighting &S : Pass.Sightings)
      if (!S.What.isFault() || !S.What.Path.empty())
        Events.push_back(std::move(S.What));
    Steps += Allowed - Budget;
    return !Undecided;
  }
  Steps += Allowed;
  return false;
}

} // namespace clang::tidy::d3d12
