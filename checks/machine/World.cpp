#include "checks/machine/World.h"

namespace clang::tidy::d3d12::vm {

World::World(const Linked &Code) : Code(Code) {
  Places.add({});
  Symbols.add({});
}

Value World::fresh(SymbolInfo Info) {
  const Symbol Id = Symbols.size();
  Symbols.add(Info).Target = 0;
  return {Value::Number, Id};
}

Value World::computed(Operator Which, const Value &Left, const Value &Right) {
  Symbol &Known = Computed[{uint8_t(Which), Left.Base, Left.Offset, Right.Base,
                            Right.Offset}];
  auto IsFree = [&](const Value &V) {
    return !V.Base || Symbols[V.Base].IsFree;
  };
  if (!Known)
    Known = fresh({SymbolInfo::Lost, IsFree(Left) && IsFree(Right)}).Base;
  return {Value::Number, Known};
}

std::pair<Place, bool> World::intern(PlaceInfo::StepKind Kind, Place Parent,
                                     Name Label, Symbol Base, uint64_t Key) {
  constexpr unsigned KindBits = 3;
  const auto [Entry, IsNew] = ByKey.try_emplace(
      {llvm::Make_64(Parent << KindBits | Kind, Base), Key}, Places.size());
  const Place Id = Entry->second;
  if (!IsNew)
    return {Id, false};
  PlaceInfo &New = Places.add({Kind, Parent, Label, Base});
  New.LastLabel =
      Label && !Code.spelling(Label).starts_with("@") ? Label : label(Parent);
  New.Root = Parent ? root(Parent) : Id;
  Labels.add(Label);
  if (Parent)
    Places[Parent].Children.push_back(Id);
  return {Id, true};
}

Place World::local(const Routine &In, const Instruction &I, unsigned Level) {
  const auto [Id, IsNew] = intern(PlaceInfo::Local, 0, I.Label, I.Index,
                                  In.Body.Key + In.Body.At.File + Level);
  if (IsNew)
    Places[Id].IsAlias = !I.Label || I.has(Trait::Borrows);
  return Id;
}

Place World::global(const Instruction &I) {
  const auto [Id, IsNew] = intern(PlaceInfo::Global, 0, I.Label, 0, I.Number);
  if (IsNew) {
    Places[Id].Key = I.Class;
    Places[Id].IsInternal = I.has(Trait::Internal);
  }
  return Id;
}

Place World::field(Place Of, Name Label) {
  return intern(PlaceInfo::Field, Of, Label, 0, Label).first;
}

Place World::field(Place Of, const Instruction &I) {
  const Place Part = field(Of, I.Label);
  Places[Part].Key = I.Class;
  Places[Part].IsAlias = I.has(Trait::Borrows);
  return Part;
}

Place World::element(Place Of, Symbol Base, int64_t Index) {
  Places[Of].HasSymbolicElements |= Base != 0;
  const Place Id = intern(PlaceInfo::Element, Of, 0, Base, Index).first;
  Places[Id].Index = Index;
  return Id;
}

Place World::step(Place Of, Place Like) {
  const PlaceInfo &Info = Places[Like];
  if (Info.Kind != PlaceInfo::Field)
    return element(Of, Info.Base, Info.Index);
  const Place Part = field(Of, Info.Label);
  Places[Part].Key = Info.Key;
  Places[Part].IsAlias = Info.IsAlias;
  return Part;
}

Place World::target(const Value &Pointer) {
  if (Pointer.Kind == Value::Address)
    return Pointer.Base;
  if (Pointer.Kind != Value::Number || !Pointer.Base)
    return 0;
  // Arithmetic on the number leads to bytes whose place is not known.
  const Symbol Base = Pointer.Offset ? fresh().Base : Pointer.Base;
  Place &Known = Symbols[Base].Target;
  if (!Known)
    Known = element(intern(PlaceInfo::Pointee, 0, 0, Base, 0).first, 0, 0);
  return Known;
}

/// The elements of a block of this run go by the pointer to it, if they have no
/// key of their own.
Place World::keyed(Place Of) const {
  // Pointers may lead in a circle.
  for (unsigned Hops = 0; Of && !Places[Of].Key && Hops != 2;) {
    const PlaceInfo &Info = Places[Of];
    const bool IsBlock = Info.Kind == PlaceInfo::Pointee &&
                         Symbols[Info.Base].Origin == SymbolInfo::Made;
    Hops += IsBlock;
    Of = IsBlock ? Symbols[Info.Base].Home : Info.Parent;
  }
  return Places[Of].Key ? Of : 0;
}

AccessPath World::pathOf(Place Of) const {
  AccessPath Keys;
  for (Of = keyed(Of); Of; Of = Places[Of].Parent) {
    if (Places[Of].Kind == PlaceInfo::Field && Places[Of].IsAlias)
      return {};
    if (Places[Of].Key)
      Keys.insert(Keys.begin(), Places[Of].Key);
  }
  return Keys;
}

bool World::isLasting(Place Of) const {
  Of = keyed(Of);
  return Of && !Places[Of].IsAlias;
}

Symbol World::objectAt(const Value &Pointer) const {
  if (Pointer.Kind != Value::Address)
    return Pointer.Kind == Value::Number ? Pointer.Base : 0;
  const PlaceInfo &Root = Places[root(Pointer.Base)];
  return Root.Kind == PlaceInfo::Pointee ? Root.Base : 0;
}

Value World::pointerTo(Place Of) const {
  const PlaceInfo &Info = Places[Of], &Around = Places[Info.Parent];
  if (Info.Kind == PlaceInfo::Element && Around.Kind == PlaceInfo::Pointee &&
      !Info.Base && !Info.Index)
    return {Value::Number, Around.Base};
  return {Value::Address, Of};
}

bool World::isPublic(Place Of) const {
  // Pointers may lead in a circle.
  for (unsigned Hops = 0; Of && Hops != 8; ++Hops) {
    const PlaceInfo &Root = Places[root(Of)];
    if (Root.Kind != PlaceInfo::Pointee)
      return Root.Kind == PlaceInfo::Global && !Root.IsInternal;
    Of = Symbols[Root.Base].Home;
  }
  return false;
}

bool World::areDistinct(Symbol A, Symbol B) const {
  const SymbolInfo &X = Symbols[A], &Y = Symbols[B];
  if (A == B || !A || !B || X.Origin >= SymbolInfo::Lost ||
      Y.Origin >= SymbolInfo::Lost)
    return false;
  if (X.Origin == SymbolInfo::Made || Y.Origin == SymbolInfo::Made)
    return true;
  if (X.Origin == SymbolInfo::Parameter || Y.Origin == SymbolInfo::Parameter)
    return X.Origin == Y.Origin;
  // One object does not keep the same queue twice, side by side.
  Place P = X.Home, Q = Y.Home;
  while (P != Q && P && Q) {
    if (Places[P].Kind == PlaceInfo::Element &&
        Places[P].Base != Places[Q].Base)
      return false;
    if (Places[P].Kind == PlaceInfo::Global &&
        Places[Q].Kind == PlaceInfo::Global)
      return true;
    P = Places[P].Parent;
    Q = Places[Q].Parent;
  }
  return P && P == Q && X.Home != Y.Home;
}

Place World::named(Place Of) const {
  const PlaceInfo &Root = Places[root(Of)];
  return label(Of) || Root.Kind != PlaceInfo::Pointee ? Of
                                                      : Symbols[Root.Base].Home;
}

std::string World::spell(Place Of) const {
  if (!Of)
    return "";
  const PlaceInfo &Info = Places[Of];
  std::string Outer = spell(Info.Parent);
  const llvm::StringRef Own = Code.spelling(Info.Label);
  if (Info.Kind == PlaceInfo::Element)
    return Outer.empty() ? ""
           : Info.Base   ? Outer
                         : Outer + "[" + std::to_string(Info.Index) + "]";
  if (Own.empty() || Own.starts_with("@"))
    return Outer;
  return Outer.empty() ? Own.str() : Outer + "." + Own.str();
}

} // namespace clang::tidy::d3d12::vm
