// The instructions that compute addresses and numbers, and that load and store.

#include "checks/timeline/Machine.h"

namespace clang::tidy::d3d12::gpu {

Place Machine::follow(State &S, const Value &Pointer) {
  if (Pointer.isView())
    return 0;
  if (Pointer.Kind == Value::Number)
    Numbers(W, S).assume({Relation::Equal, Pointer, {}, false, true});
  return S.HasEnded ? 0 : W.target(Pointer);
}

Value Machine::load(State &S, const Value &Pointer) {
  const Place From = follow(S, Pointer);
  if (!From) {
    checkView(S, Pointer);
    return W.fresh();
  }
  Value Loaded = Memory(W, S).read(From);
  if (Loaded.Kind != Value::Address &&
      (!Loaded.From || !W[W.root(From)].IsAlias)) {
    Loaded.From = From;
    Loaded.Frame = Pointer.Kind == Value::Address ? Pointer.Frame : depth();
  }
  return Loaded;
}

void Machine::compute(State &S, const Instruction &I) {
  const Value Left = reg(S, I.A), Right = reg(S, I.B);
  Numbers Math(W, S);
  if (I.Kind == Op::Compare) {
    reg(S, I.Dest) =
        Math.compare({Relation(I.Detail), Left, Right, I.has(Trait::Unsigned)});
    return;
  }
  const Value Result = reg(S, I.Dest) = Math.compute(I, Left, Right);
  // A completed value that is not followed may yet decide that work is done.
  for (const Value &Each : {Left, Right})
    if (const SymbolInfo &Info =
            W.symbol(Each.Kind == Value::Number ? Each.Base : 0);
        Info.Origin == SymbolInfo::Poll && Result.Base != Each.Base)
      Fences(W, S).retireAllOf(Info.Fence);
}

void Machine::access(State &S, const Instruction &I) {
  Memory Places(W, S);
  const Value A = reg(S, I.A);
  Value Result = A;
  switch (I.Kind) {
  case Op::Compute:
  case Op::Compare:
    return compute(S, I);
  case Op::Constant:
    Result = Value::of(I.Number);
    break;
  case Op::Unknown:
    Result = W.fresh();
    break;
  case Op::Declare:
    Result = addressOf(W.local(*Frames.back().In, I));
    Places.erase(Result.Base);
    S.Locals.push_back({Result.Base, depth(), uint16_t(I.Number)});
    break;
  case Op::Local:
    Result = addressOf(W.local(*Frames.back().In, I));
    break;
  case Op::Global:
    Result = addressOf(W.global(I));
    break;
  case Op::Field:
    if (const Place Of = follow(S, A))
      Result = addressOf(W.field(Of, I.Label));
    break;
  case Op::First:
    if (const Place Of = follow(S, A))
      Result = {Value::Address, W.element(Of, 0, 0), 0, 0, A.Frame};
    break;
  case Op::Advance:
    if (const Place From = W.target(A))
      Result = {Value::Address,
                Places.advance(From, Numbers(W, S).settle(reg(S, I.B))), 0, 0,
                A.Frame};
    break;
  case Op::Load:
    Result = load(S, A);
    break;
  case Op::Store:
    if (const Place To = follow(S, A))
      return Places.write(To, reg(S, I.B));
    return (void)checkView(S, A);
  case Op::Zero:
    if (const Place Whole = follow(S, A))
      Places.reset(Whole, Value::Zeroed);
    return;
  case Op::Count:
    if (const Place Sequence = follow(S, A)) {
      Result = Value::of(length(S, Sequence));
      Result.IsUnsure = Places.read(W.field(Sequence, SizeField)).IsUnsure;
    }
    break;
  case Op::Allocate:
    Result = W.fresh({SymbolInfo::Made});
    S.Objects[Result.Base] = {1, /*IsShared=*/I.Number != 0, false,
                              /*IsBlock=*/true};
    break;
  case Op::Become:
    if (const Place Object = follow(S, A); Object && kindOf(I.Label))
      S.Memory[W.field(Object, ClassField)] = Value::of(kindOf(I.Label)->Index);
    return;
  default:
    assert(I.Kind == Op::Copy && "the others are not for access()");
  }
  reg(S, I.Dest) = Result;
}

} // namespace clang::tidy::d3d12::gpu
