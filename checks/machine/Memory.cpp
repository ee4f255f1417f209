#include "checks/machine/Memory.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"

namespace clang::tidy::d3d12::vm {

/// Nothing if the place is as it was when the run began.
std::optional<Value::ValueKind> Memory::markerOf(Place Of) {
  for (Place Each = Of; Each; Each = W[Each].Parent)
    if (const auto Found = S.Memory.find(Each);
        Found != S.Memory.end() && Found->second.isMarker())
      return S.Clobbered.mayHave(W.label(Of)) && !W[Of].IsSmart
                 ? Value::Opaque
                 : Found->second.Kind;
  const PlaceInfo &Root = W[W.root(Of)];
  const auto Origin = W.symbol(Root.Base).Origin;
  if (Root.Kind == PlaceInfo::Global ||
      (Root.Kind == PlaceInfo::Pointee &&
       (Origin == SymbolInfo::Initial || Origin == SymbolInfo::Parameter)))
    return std::nullopt;
  return Value::Opaque;
}

Value Memory::read(Place From) {
  if (const auto Found = S.Memory.find(From);
      Found != S.Memory.end() && !Found->second.isMarker())
    return Found->second;
  const std::optional<Value::ValueKind> Marker = markerOf(From);
  if (Marker == Value::Zeroed)
    return {};
  SymbolInfo New{Marker ? SymbolInfo::Lost : SymbolInfo::Initial,
                 /*IsFree=*/false, From};
  New.IsFree = New.IsUnset = Marker == Value::Unset;
  return S.Memory[From] = W.fresh(New);
}

/// An element at a symbolic index may be any of the others.
void Memory::loseAliases(Place Written) {
  llvm::SmallVector<Place> Path;
  for (Place Each = Written; W[Each].Parent; Each = W[Each].Parent) {
    const Place Array = W[Each].Parent;
    if (W[Each].Kind == PlaceInfo::Element && W[Array].HasSymbolicElements) {
      for (Place Other : llvm::to_vector(W[Array].Children)) {
        if (W[Other].Kind != PlaceInfo::Element ||
            W[Other].Base == W[Each].Base)
          continue;
        for (const Place Step : llvm::reverse(Path))
          Other = W.step(Other, Step);
        lose(Other);
      }
      if (W[Each].Base &&
          markerOf(Array).value_or(Value::Opaque) != Value::Opaque)
        S.Memory[Array] = {Value::Opaque};
    }
    Path.push_back(Each);
  }
}

void Memory::write(Place To, Value New) {
  loseAliases(To);
  const PlaceInfo &Root = W[W.root(To)];
  if (Root.Kind == PlaceInfo::Pointee &&
      W.symbol(Root.Base).Origin >= SymbolInfo::Lost)
    share(New);
  if (Object *Held = S.find(New);
      Held && !Root.IsAlias && (!Held->Name || Root.Kind != PlaceInfo::Local)) {
    Held->Name = To;
    if (W.symbol(New.Base).Origin == SymbolInfo::Made)
      W.symbol(New.Base).Home = To;
  }
  if (SymbolInfo &Info = W.symbol(New.symbol());
      Info.Origin == SymbolInfo::Parameter && !Info.Home)
    Info.Home = To;
  S.Memory[To] = New;
}

Place Memory::advance(Place From, const Value &By) {
  if (By.isNull())
    return From;
  const PlaceInfo &Info = W[From];
  if (Info.Kind != PlaceInfo::Element || By.Kind != Value::Number) {
    // It steps out of an object, to some other part of what that is in.
    lose(Info.Parent ? Info.Parent : From);
    return W.target(W.fresh());
  }
  const Symbol Base =
      Info.Base && By.Base
          ? W.computed(Operator::Add, {Value::Number, Info.Base},
                       {Value::Number, By.Base})
                .Base
          : Info.Base + By.Base;
  const Place Array = Info.Parent;
  const Place To =
      W.element(Array, Base, int64_t(uint64_t(Info.Index) + By.Offset));
  if (Base && !S.Memory.contains(To) && markerOf(To))
    S.Memory[To] = {Value::Opaque};
  // What is read there may be counted without this state's knowing.
  if (W[Array].HasSymbolicElements)
    for (const Place Other : llvm::to_vector(W[Array].Children))
      if (W[Other].Base != Base)
        forEach(Other, 2, [&](Place, const Value &V) { markShared(V); });
  return To;
}

void Memory::erase(Place Whole) {
  S.Memory.erase(Whole);
  for (const Place Part : W[Whole].Children)
    erase(Part);
}

void Memory::reset(Place Whole, Value::ValueKind Marker) {
  erase(Whole);
  S.Memory[Whole] = {Marker};
}

void Memory::zero(Place Start) {
  const Kind *Of = classOf(Start);
  const bool IsFirst =
      W[Start].Kind == PlaceInfo::Element && !W[Start].Base && !W[Start].Index;
  reset(IsFirst ? W[Start].Parent : Start, Value::Zeroed);
  if (Of)
    S.Memory[W.field(Start, ClassField)] = Value::of(Of->Index);
}

Contents Memory::copyOf(Place Whole) {
  auto Gather = [&](auto &Self, Place Of) -> Contents {
    Contents All{Of};
    if (const auto Found = S.Memory.find(Of); Found != S.Memory.end())
      All.Own = Found->second;
    for (const Place Part : W[Of].Children)
      if (Contents Each = Self(Self, Part); Each.Own || !Each.Parts.empty())
        All.Parts.push_back(std::move(Each));
    return All;
  };
  Contents All = Gather(Gather, Whole);
  if (!All.Own)
    All.Own = {markerOf(Whole).value_or(Value::Opaque)};
  return All;
}

void Memory::put(Place To, const Contents &What) {
  if (W[What.Origin].IsSmart) {
    W[To].IsSmart = true;
    W[To].IsCounted = W[What.Origin].IsCounted;
    W[To].Owns = W[What.Origin].Owns;
  }
  if (What.Own)
    write(To, *What.Own);
  for (const Contents &Part : What.Parts)
    put(W.step(To, Part.Origin), Part);
}

const Kind *Memory::classOf(Place Object) {
  for (const Place Part : W[Object].Children)
    if (const auto Found =
            W[Part].Label == ClassField ? S.Memory.find(Part) : S.Memory.end();
        Found != S.Memory.end())
      return &W.Code.Kinds[Found->second.Offset];
  return nullptr;
}

bool Memory::isPartlyUnknown(Place Whole) {
  bool IsUnknown = false;
  forEach(Whole, 0,
          [&](Place, const Value &V) { IsUnknown |= V.Kind == Value::Opaque; });
  return IsUnknown;
}

/// The place that \p Pointer leads to. From an element, all the others can be
/// reached.
static Place extent(World &W, const Value &Pointer) {
  const Place Target = W.knownTarget(Pointer);
  return W[Target].Kind == PlaceInfo::Element ? W[Target].Parent : Target;
}

void Memory::forEach(Place Whole, unsigned Hops,
                     llvm::function_ref<void(Place, const Value &)> Visit) {
  llvm::SmallDenseSet<Place, 8> Seen{Whole};
  llvm::SmallVector<std::pair<Place, unsigned>> Pending{{Whole, Hops}};
  while (!Pending.empty()) {
    const auto [Next, Left] = Pending.pop_back_val();
    for (const Place Part : llvm::reverse(W[Next].Children))
      Pending.emplace_back(Part, Left);
    const auto Found = S.Memory.find(Next);
    if (Found == S.Memory.end() || W[Next].Label == ClassField)
      continue;
    const Value Held = Found->second;
    Visit(Next, Held);
    if (const Place Target = Hops == Everywhere ? extent(W, Held)
                             : Left             ? W.knownTarget(Held)
                                                : 0;
        Target && Seen.insert(Target).second)
      Pending.emplace_back(Target, Left - 1);
  }
}

void Memory::markShared(const Value &V) {
  S.Books.lose(V.Kind == Value::Number ? V.Base : 0);
  if (Object *Held = S.find(V))
    Held->IsShared = Held->IsEscaped = true;
}

void Memory::share(const Value &Root) {
  markShared(Root);
  if (const Place Whole = extent(W, Root))
    forEach(Whole, Everywhere, [&](Place, const Value &V) { markShared(V); });
}

void Memory::lose(const Value &Root) {
  markShared(Root);
  if (const Place Whole = extent(W, Root))
    lose(Whole);
}

void Memory::lose(Place Whole) {
  llvm::SmallVector<Place> Cells, Targets{Whole};
  forEach(Whole, Everywhere, [&](Place Each, const Value &V) {
    markShared(V);
    Cells.push_back(Each);
    if (const Place Target = extent(W, V))
      Targets.push_back(Target);
  });
  for (const Place Each : Cells)
    S.Memory.erase(Each);
  for (const Place Each : Targets)
    S.Memory[Each] = {Value::Opaque};
}

void Memory::loseEach(llvm::function_ref<bool(Place, const Value &)> IsLost) {
  llvm::SmallVector<Place> Lost;
  for (const auto &[Each, Held] : S.Memory)
    if (W[Each].Label != ClassField && IsLost(Each, Held))
      Lost.push_back(Each);
  for (const Place Each : Lost)
    lose(Each);
}

void Memory::sweep() {
  constexpr size_t MinGrowth = 64;
  if (S.size() < S.SweepAt + MinGrowth)
    return;
  llvm::DenseSet<Symbol> Live{0};
  auto Keep = [&](const Value &V) {
    const Symbol Id =
        V.Kind == Value::Address ? W[W.root(V.Base)].Base : V.Base;
    if (V.Kind == Value::Address &&
        W[W.root(V.Base)].Kind != PlaceInfo::Pointee)
      return;
    const Condition &Test = W.symbol(Id).Holds;
    for (const Symbol Each : {Id, Test.Left.Base, Test.Right.Base})
      Live.insert(Each);
  };
  llvm::for_each(S.Registers, Keep);
  llvm::for_each(llvm::make_second_range(S.Memory), Keep);
  for (const Signal &Each : S.Gpu.Signals)
    Keep(Each.Number);
  auto IsGone = [&](Symbol Id) {
    const SymbolInfo &Info = W.symbol(Id);
    return !Live.contains(Id) && !Info.IsFree && !S.Books.find(Id) &&
           Info.Origin >= SymbolInfo::Lost;
  };
  // New maps, since a map does not shrink.
  for (const auto &[Pair, Known] :
       std::exchange(S.Bounds, decltype(S.Bounds)()))
    if (!IsGone(Pair.first) && !IsGone(Pair.second))
      S.Bounds[Pair] = Known;
  for (const auto &[Each, Held] : std::exchange(S.Memory, decltype(S.Memory)()))
    if (const PlaceInfo &Root = W[W.root(Each)];
        Root.Kind != PlaceInfo::Pointee || !IsGone(Root.Base))
      S.Memory[Each] = Held;
  S.SweepAt = S.size() + S.size() / 4;
}

} // namespace clang::tidy::d3d12::vm
