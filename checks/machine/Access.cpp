// The instructions that compute addresses and numbers, and that load and store.

#include "checks/machine/Machine.h"

namespace clang::tidy::d3d12::vm {

Place Machine::follow(State &S, const Value &Pointer) {
  if (Pointer.isView())
    return 0;
  if (Pointer.Kind == Value::Number)
    Numbers(W, S).assume({Relation::Equal, Pointer, {}, false, true});
  if (const Object *Block = Goal == Aim::Counts ? S.find(Pointer) : nullptr;
      Block && Block->IsFreed)
    use(S, Pointer);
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
  if (Loaded.Base && Goal == Aim::Counts && W.isLasting(From))
    Loaded.Keeper = From;
  return Loaded;
}

void Machine::store(State &S, const Value &Pointer, const Value &New,
                    bool IsReference) {
  const Place To = follow(S, Pointer);
  if (!To) {
    S.Books.lose(New.symbol());
    return (void)checkView(S, Pointer);
  }
  const uint8_t Frame =
      Pointer.Kind == Value::Address ? Pointer.Frame : depth();
  noteDrop(S, To, Frame, /*IsReplaced=*/!New.isNull());
  if (IsReference && W.isLasting(To))
    accountFor(S, New);
  Memory(W, S).write(To, New);
  noteStore(S, To, New, Frame);
}

Value Machine::element(State &S, const Instruction &I) {
  const Value From = reg(S, I.A), By = reg(S, I.B);
  const Place Start = W.target(From);
  if (!Start)
    return From;
  if (const Symbol Chain = W.symbol(By.symbol()).Indexes;
      Chain && W[Start].Parent) {
    sizeSwapChain(S, Chain,
                  I.Number ? I.Number : knownLength(S, W[Start].Parent));
  }
  Value Index = Numbers(W, S).settle(By);
  // References are counted for one element, which may be any of the others.
  if (Goal == Aim::Counts && !Index.isConstant() &&
      W[Start].Kind == PlaceInfo::Element) {
    const bool IsAny = !S.Books.Accounts.empty() && !isWanted(Index);
    // To use one of them changes no count, though the SDK may then hold it.
    if (IsAny && I.has(Trait::Borrows)) {
      Memory(W, S).forEach(W[Start].Parent, 0, [&](Place, const Value &V) {
        if (Object *Known = S.find(V); Known && !Known->IsBlock)
          Known->IsShared = true;
        else
          Memory(W, S).share(V);
      });
      return addressOf(W.target(W.fresh()));
    }
    if (IsAny)
      Memory(W, S).share({Value::Address, Start});
    S.Books.IsRough |= Numbers(W, S).isGuess(Index);
    Index = Value::of(Numbers(W, S).choose(Index, 0));
  }
  return {Value::Address, Memory(W, S).advance(Start, Index), 0, 0, From.Frame};
}

Value Machine::allocate(State &S, const Instruction &I) {
  if (I.A) {
    const Value Given = reg(S, I.A);
    const Account *Known = S.Books.exact(Given.symbol());
    if (Known && Known->Sort == Account::Memory && !I.has(Trait::Counted))
      return Given;
    Memory(W, S).lose(Given);
    return W.fresh();
  }
  const Value Block = W.fresh({SymbolInfo::Made});
  S.Objects[Block.Base] = {1, /*IsShared=*/false, false, /*IsBlock=*/true};
  const bool IsCounted = Goal == Aim::Counts && I.has(Trait::Holds);
  if (IsCounted || I.has(Trait::Empty))
    presume(S, Block, I.has(Trait::Empty) ? Value::Zeroed : Value::Unset);
  if (!IsCounted)
    return Block;
  open(S, Block.Base,
       I.has(Trait::Counted) ? Account::SelfCounting
       : I.has(Trait::New)   ? Account::Holder
                             : Account::Memory);
  return Block;
}

/// Whether \p Size is that of a container, which a few calls cannot bring to
/// \p Limit.
static bool isBelowLimit(World &W, const Value &Size, const Value &Limit) {
  constexpr int64_t SmallestLimit = 8;
  return Size.isConstant() && Limit.isConstant() && Size.Keeper &&
         W[Size.Keeper].Label == SizeField && Size.Offset > 0 &&
         Limit.Offset >= std::max(SmallestLimit, Size.Offset + 1);
}

void Machine::compute(State &S, const Instruction &I) {
  Value Left = reg(S, I.A), Right = reg(S, I.B);
  Numbers Math(W, S);
  const bool Compares = I.Kind == Op::Compare;
  if (Compares && Relation(I.Detail) == Relation::Less &&
      (isBelowLimit(W, Left, Right) || isBelowLimit(W, Right, Left))) {
    HasMetLimit = true;
    if (Crowds)
      std::swap(Left, Right);
  }
  const Value Result = reg(S, I.Dest) =
      Compares ? Math.compare(
                     {Relation(I.Detail), Left, Right, I.has(Trait::Unsigned)})
               : Math.compute(I, Left, Right);
  if (Compares && Goal == Aim::Counts)
    reg(S, I.Dest).From = soleSource(Left, Right);
  // A completed value that is not followed may yet decide that work is done.
  Fences Gpu(W, S);
  const Symbol OnLeft = Gpu.polledBy(Left), OnRight = Gpu.polledBy(Right);
  if (Compares ? !OnLeft || !OnRight || OnLeft == OnRight
               : Result.Base && Result.Base == Left.Base + Right.Base)
    return;
  for (const Symbol Fence : {OnLeft, OnRight})
    if (Fence)
      Gpu.retireAllOf(Fence);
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
    Result = addressOf(W.local(*Frames.back().In, I, Frames.back().Level));
    Places.erase(Result.Base);
    llvm::erase_if(S.Books.Exposed,
                   [&](Place Each) { return W.root(Each) == Result.Base; });
    S.Locals.push_back({Result.Base, depth(), uint16_t(I.Number)});
    break;
  case Op::Local:
    Result = addressOf(W.local(*Frames.back().In, I, Frames.back().Level));
    break;
  case Op::Global:
    Result = addressOf(W.global(I));
    break;
  case Op::Field:
    // A literal null is how old code spells offsetof.
    if (A.isNull() && !A.From) {
      Result = W.fresh();
    } else if (const Place Of = follow(S, A)) {
      Result = addressOf(W.field(Of, I));
      if (I.A == FirstArgument && Frames.back().In->Body.Owner)
        W[Result.Base].NamedBy = Frames.back().In;
    }
    break;
  case Op::First:
    if (const Place Of = follow(S, A))
      Result = {Value::Address, W.element(Of, 0, 0), 0, 0, A.Frame};
    break;
  case Op::Advance:
    Result = element(S, I);
    break;
  case Op::Load:
    Result = load(S, A);
    W[W.knownTarget(A)].Lends |= I.has(Trait::Counted);
    Result.IsUnsure |= I.has(Trait::OnFlag) && Result.isConstant() &&
                       S.Done.Guesses != reg(S, NoRegister).Offset;
    // A guess has made the sequence shorter than the program knows it to be.
    if (Goal == Aim::Timeline && Result.isNull() && S.Done.Guesses &&
        isPastEnd(S, W.knownTarget(A)))
      Result = W.fresh();
    break;
  case Op::Store:
    return store(S, A, reg(S, I.B), I.has(Trait::Holds));
  case Op::Zero:
    if (const Place Whole = follow(S, A))
      Places.reset(Whole, Value::Zeroed);
    return;
  case Op::Count:
    if (const Place Sequence = follow(S, A)) {
      Result = Value::of(length(S, Sequence));
      Result.Keeper = W.field(Sequence, SizeField);
      Result.IsUnsure = Places.read(Result.Keeper).IsUnsure;
    }
    break;
  case Op::Allocate:
    Result = allocate(S, I);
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

} // namespace clang::tidy::d3d12::vm
