#ifndef D3D12_TIDY_TESTS_UNIT_TESTGRAPH_H
#define D3D12_TIDY_TESTS_UNIT_TESTGRAPH_H

#include "checks/facts/Facts.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace clang::tidy::d3d12 {

/// Builds a FactGraph in source order, in the shapes that the lowering gives.
class TestGraph : public FactGraph {
public:
  using Body = llvm::function_ref<void()>;

  TestGraph() { newBlock(); }

  CellId cell(CellKind Kind, Home Where) {
    Cell &New = Cells.emplace_back();
    New.Kind = Kind;
    New.Where = Where;
    New.Depth = Where == Home::Local ? 1 : 0;
    return Cells.size() - 1;
  }
  CellId flag() { return cell(CellKind::Scalar, Home::Parameter); }
  /// `T *p = nullptr;`
  CellId local() {
    const CellId Id = cell(CellKind::Pointer, Home::Local);
    add(Op::Declare, Id);
    withValue(Op::Set, Id, Range::zero());
    return Id;
  }

  FactId add(Op Kind, CellId Id = NoId, CellId Source = NoId,
             Fact::Flag Flags = Fact::None, uint32_t Number = 0) {
    Facts.push_back({Kind, Id, Source, Flags, Number});
    if (Kind == Op::Acquire)
      Cells[Id].Origin = true;
    return Blocks.back().End++;
  }
  void withValue(Op Kind, CellId Id, Range Value) {
    Facts[add(Kind, Id)].Value = Value;
  }

  /// A call that cannot fail.
  FactId acquire(CellId Id) { return add(Op::Acquire, Id, NoId, Fact::IsSole); }
  /// A call that may fail. Returns its status.
  CellId create(CellId Id) {
    const CellId Status = cell(CellKind::Scalar, Home::Temporary);
    auto Ends = [&](Range Value, Fact::Flag Flags) {
      withValue(Op::Set, Status, Value);
      add(Op::Acquire, Id, Status, Fact::IsSole | Flags);
    };
    either([&] { Ends(Range::zero(), Fact::None); },
           [&] { Ends(Range::negative(), Fact::IsFailed); });
    return Status;
  }
  /// `return;`
  void leave() {
    add(Op::Unwind);
    add(Op::Exit, NoId, NoId, Fact::None, uint32_t(Outcome::Zero));
  }

  void either(Body First, Body Second) {
    const BlockId Fork = current();
    link(Fork, newBlock());
    First();
    const BlockId EndOfFirst = current();
    link(Fork, newBlock());
    Second();
    const BlockId EndOfSecond = current(), Join = newBlock();
    link(EndOfFirst, Join);
    link(EndOfSecond, Join);
  }
  void maybe(Body Then) {
    either(Then, [] {});
  }
  void when(CellId Id, Range Value, Body Then) {
    either(
        [&] {
          withValue(Op::Assume, Id, Value);
          Then();
        },
        [&] { withValue(Op::Assume, Id, Value.inverse()); });
  }
  /// Any number of times.
  void loop(Body Repeated) {
    const BlockId Before = current(), Head = newBlock();
    link(Before, Head);
    link(Head, newBlock());
    Repeated();
    link(current(), Head);
    link(Head, newBlock());
  }

  BlockId current() const { return Blocks.size() - 1; }

private:
  BlockId newBlock() {
    Block &New = Blocks.emplace_back();
    New.Begin = New.End = Facts.size();
    return current();
  }
  void link(BlockId From, BlockId To) {
    Block &B = Blocks[From];
    if (B.Begin == B.End || Facts[B.End - 1].Kind != Op::Exit)
      B.Next.push_back(To);
  }
};

} // namespace clang::tidy::d3d12

#endif
