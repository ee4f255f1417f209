#include "checks/machine/Skips.h"

namespace clang::tidy::d3d12::vm {

/// Only Repeat leads back, and in the end it leads on.
static llvm::SmallVector<size_t, 2> successors(const Instruction &I,
                                               size_t Index) {
  switch (I.Kind) {
  case Op::Return:
  case Op::Throw:
  case Op::Stop:
    return {};
  case Op::Jump:
    return {size_t(I.Number)};
  case Op::Branch:
    return {size_t(I.Number), I.Index};
  default:
    return {Index + 1};
  }
}

const std::vector<bool> &Skips::canReturn(const Routine &In) {
  std::vector<bool> &Can = Returning[&In];
  const std::vector<Instruction> &Body = In.Body.Code;
  if (!Can.empty())
    return Can;
  Can.resize(Body.size() + 1);
  for (size_t Index = Body.size(); Index--;)
    Can[Index] = Body[Index].Kind == Op::Return ||
                 llvm::any_of(successors(Body[Index], Index),
                              [&](size_t Next) -> bool { return Can[Next]; });
  return Can;
}

void Skips::addNames(const Instruction &I, Region &To) const {
  To.Moves |= hasAny(Code.effectsOf(I), Effect::Moves | Effect::Passes);
  if (I.Kind == Op::Local || I.Kind == Op::Gap ||
      ((I.Kind == Op::Field || I.Kind == Op::Global) && I.has(Trait::Pointer)))
    To.Names.add(I.Label);
  for (const Routine *Callee : Code.targets(I))
    To.Names.absorb(Callee->Names);
}

void Skips::survey(const Routine &In, const Instruction &Branch, Fork &Found) {
  constexpr unsigned Both = 3;
  const llvm::ArrayRef<Instruction> Body = In.Body.Code;
  const std::vector<bool> &Can = canReturn(In);
  const size_t Own = &Branch - Body.data();
  // The instructions ahead, each with a bit for each side that leads to it.
  std::map<size_t, unsigned> Ahead{{Branch.Index, 1}};
  Ahead[Branch.Number] |= 2;
  while (llvm::any_of(llvm::make_second_range(Ahead),
                      [](unsigned Sides) { return Sides != Both; })) {
    const auto [Index, Sides] = *Ahead.begin();
    Ahead.erase(Ahead.begin());
    if (!Can[Index] || Index <= Own)
      continue;
    const Instruction &I = Body[Index];
    for (const size_t Next : successors(I, Index))
      Ahead[Next] |= Sides;
    Found.Rejoins |= Sides == Both;
    if (Sides == Both)
      continue;
    Region &Only = Found.Sides[Sides - 1];
    Only.Effects |= Code.effectsOf(I);
    Only.End = &I + 1;
    Only.Returns |= I.Kind == Op::Return;
    ++Only.Size;
    addNames(I, Only);
    for (size_t Again = I.Kind == Op::Repeat ? I.Number : Own; Again < Own;
         ++Again)
      addNames(Body[Again], Only);
  }
  Found.Rejoins |= !Ahead.empty();
}

const Fork &Skips::of(const Routine &In, const Instruction &Branch) {
  const std::lock_guard Lock(Mutex);
  const auto [Entry, IsNew] = Known.try_emplace(&Branch);
  if (IsNew)
    survey(In, Branch, Entry->second);
  return Entry->second;
}

} // namespace clang::tidy::d3d12::vm
