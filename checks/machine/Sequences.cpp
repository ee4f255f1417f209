// Vectors, deques and lists, element by element.

#include "checks/machine/Machine.h"

namespace clang::tidy::d3d12::vm {

int64_t Machine::length(State &S, Place Sequence) {
  // One that is not known, or too long to follow, is taken to have two
  // elements.
  constexpr int64_t Usual = 2, Longest = 256;
  const Place Home = W.field(Sequence, SizeField);
  Value Old = Memory(W, S).read(Home);
  if (Old.isConstant() && Old.Offset > Longest) {
    Memory(W, S).lose(Sequence);
    S.Books.IsRough = true;
    Old = Memory(W, S).read(Home);
  }
  Value Size = Value::of(Numbers(W, S).choose(Old, Usual));
  Size.IsUnsure = Numbers(W, S).isGuess(Old);
  S.Memory[Home] = Size;
  S.HasEnded |= Size.Offset < 0 || Size.Offset > Longest;
  return S.HasEnded ? 0 : Size.Offset;
}

int64_t Machine::knownLength(const State &S, Place Sequence) {
  for (const Place Part : W[Sequence].Children)
    if (const Value Size = S.Memory.lookup(Part);
        W[Part].Label == SizeField && Size.isConstant())
      return Size.Offset;
  return 0;
}

void Machine::moveElements(State &S, Place Sequence, int64_t From, int64_t To,
                           int64_t By) {
  Memory Places(W, S);
  std::vector<Contents> Moved;
  for (int64_t Index = From; Index < To; ++Index) {
    Moved.push_back(Places.copyOf(W.element(Sequence, 0, Index)));
    Places.erase(Moved.back().Origin);
  }
  for (const Contents &Each : Moved)
    Places.put(W.element(Sequence, 0, W[Each.Origin].Index + By), Each);
  S.Memory[W.field(Sequence, SizeField)].Offset += By;
}

bool Machine::isPastEnd(State &S, Place Of) {
  for (; Of; Of = W[Of].Parent)
    if (const PlaceInfo &Info = W[Of];
        Info.Kind == PlaceInfo::Element &&
        llvm::any_of(W[Info.Parent].Children,
                     [&](Place Part) { return W[Part].Label == SizeField; }) &&
        Info.Index >= length(S, Info.Parent))
      return true;
  return false;
}

Value Machine::find(State &S, const Instruction &I) {
  const Value End = reg(S, I.B), Key = reg(S, I.Arguments.front().Value);
  const Place First = W.target(reg(S, I.A)), Last = W.target(End);
  const Place Sequence = W[First].Parent;
  if (!Sequence || W[Last].Parent != Sequence || W[First].Base || W[Last].Base)
    return W.fresh();
  bool IsSure = !Memory(W, S).read(W.field(Sequence, SizeField)).IsUnsure;
  llvm::SmallVector<Place> Doubtful;
  for (int64_t Index = W[First].Index; Index < W[Last].Index; ++Index) {
    const Place Each = W.element(Sequence, 0, Index);
    Numbers Math(W, S);
    const Value Same = Math.compare(
        {Relation::Equal,
         Memory(W, S).read(I.Label ? W.field(Each, I.Label) : Each), Key});
    const std::optional<bool> Holds = Math.decide(Math.conditionOf(Same));
    if (!Holds && isWanted(Key))
      Math.assume(Math.conditionOf(Same));
    if (Holds.value_or(isWanted(Key)))
      return addressOf(Each);
    if (!Holds && !Crowds)
      Doubtful.push_back(Each);
  }
  for (const Place Each : Doubtful)
    Memory(W, S).forEach(Each, ~0U, [&](Place, const Value &V) {
      if (V.Kind == Value::Number)
        Memory(W, S).share(V);
    });
  if (IsSure && Doubtful.empty())
    return End;
  S.Books.lose(Key.symbol());
  for (const Argument &Offered : llvm::drop_begin(I.Arguments))
    if (Goal == Aim::Counts)
      Memory(W, S).share(reg(S, Offered.Value));
  S.Books.IsRough = true;
  return W.fresh();
}

/// Moves the iterators and pointers that are kept anywhere with their elements.
void Machine::keepIterators(State &S, Place Sequence,
                            llvm::function_ref<int64_t(int64_t)> NewIndex) {
  auto Moved = [&](auto &Self, Place Old) -> Place {
    const PlaceInfo &At = W[Old];
    if (!At.Parent)
      return Old;
    if (At.Parent == Sequence)
      return At.Kind == PlaceInfo::Element && !At.Base
                 ? W.element(Sequence, 0, NewIndex(At.Index))
                 : Old;
    const Place Around = Self(Self, At.Parent);
    return Around == At.Parent ? Old : W.step(Around, Old);
  };
  for (Value &Held : llvm::make_second_range(S.Memory))
    if (Held.Kind == Value::Address)
      Held.Base = Moved(Moved, Held.Base);
}

void Machine::insert(State &S, const Instruction &I) {
  const Place Sequence = follow(S, reg(S, I.A));
  const Place Before = I.B ? W.target(reg(S, I.B)) : 0;
  const bool IsKnown =
      !I.B || (Before && W[Before].Parent == Sequence && !W[Before].Base);
  if (!Sequence || !IsKnown) {
    if (Sequence)
      Memory(W, S).lose(Sequence);
    reg(S, I.Dest) = W.fresh();
    return;
  }
  const int64_t Size = length(S, Sequence),
                Index = I.B ? W[Before].Index : Size;
  S.HasEnded |= Index < 0 || Index > Size;
  if (S.HasEnded)
    return;
  moveElements(S, Sequence, Index, Size, 1);
  if (I.B)
    keepIterators(S, Sequence,
                  [&](int64_t Old) { return Old + (Old >= Index); });
  const Place New = W.element(Sequence, 0, Index);
  Memory(W, S).erase(New);
  reg(S, I.Dest) = addressOf(New);
}

/// Only a move within one list is followed.
void Machine::splice(State &S, const Instruction &I) {
  const Place Sequence = W.target(argument(S, I, 0));
  const Place Before = W.target(reg(S, I.A)), Moved = W.target(reg(S, I.B));
  Memory Places(W, S);
  if (!Sequence || W[Before].Parent != Sequence ||
      W[Moved].Parent != Sequence || W[Before].Base || W[Moved].Base) {
    for (const Argument &Each : I.Arguments)
      Places.lose(reg(S, Each.Value));
    return;
  }
  const int64_t From = W[Moved].Index,
                To = W[Before].Index - (W[Before].Index > From);
  auto NewIndex = [&](int64_t Old) {
    return Old == From
               ? To
               : Old + (To <= Old && Old < From) - (From < Old && Old <= To);
  };
  std::vector<Contents> Elements;
  for (int64_t Index = std::min(From, To); Index <= std::max(From, To);
       ++Index) {
    Elements.push_back(Places.copyOf(W.element(Sequence, 0, Index)));
    Places.erase(Elements.back().Origin);
  }
  for (const Contents &Each : Elements)
    Places.put(W.element(Sequence, 0, NewIndex(W[Each.Origin].Index)), Each);
  keepIterators(S, Sequence, NewIndex);
}

void Machine::erase(State &S, const Instruction &I) {
  const Value Start = reg(S, I.A);
  const Place First = W.target(Start), Last = W.target(reg(S, I.B));
  const Place Sequence = I.Arguments.empty()
                             ? W[First].Parent
                             : W.target(reg(S, I.Arguments.front().Value));
  if (!Sequence)
    return;
  auto IsPlain = [&](Place Each) {
    return Each && W[Each].Parent == Sequence && !W[Each].Base;
  };
  if (!IsPlain(First) || !IsPlain(Last))
    return Memory(W, S).lose(Sequence);
  const int64_t Size = length(S, Sequence), From = W[First].Index,
                To = W[Last].Index;
  if (From >= To)
    return;
  S.HasEnded |= From < 0 || To > Size;
  for (int64_t Index = From; Index < To && !S.HasEnded; ++Index)
    destroy(S, W.element(Sequence, 0, Index), Start.Frame);
  if (S.HasEnded)
    return;
  moveElements(S, Sequence, To, length(S, Sequence), From - To);
  if (I.has(Trait::Stable))
    keepIterators(S, Sequence, [&](int64_t Old) {
      return Old < To ? Old : Old + From - To;
    });
}

} // namespace clang::tidy::d3d12::vm
