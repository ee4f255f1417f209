#ifndef D3D12_TIDY_INFERENCE_FUNCTIONANALYSIS_H
#define D3D12_TIDY_INFERENCE_FUNCTIONANALYSIS_H

#include "checks/facts/FactIndex.h"
#include "checks/lowering/Lowered.h"
#include "checks/model/Taught.h"
#include "checks/solver/Events.h"
#include "llvm/ADT/MapVector.h"

namespace clang::tidy::d3d12 {

enum class Shortfall : uint8_t {
  None,
  /// Text that did not compile names one of its pointers, or hides a path.
  Gap,
  TooManyPaths,
  NestedTooDeeply,
  Unsupported,
  CallsTooDeep,
};

/// One function, lowered and solved.
class FunctionAnalysis {
public:
  FunctionAnalysis(std::unique_ptr<const Lowered> Facts, const Options &Opts);

  const Fact &fact(FactId Id) const { return Code->Graph.Facts[Id]; }
  const Cell &cell(CellId Id) const { return Code->Graph.Cells[Id]; }
  const Site &siteOf(FactId Id) const { return Code->siteOf(Id); }
  const ValueDecl *storageOf(CellId Id) const {
    return Code->Where.storageOf(Id);
  }

  /// The facts whose operand, or whose operation, is \p S.
  ArrayRef<FactId> factsNaming(const Stmt *S) const {
    return lookup(ByOperand, S);
  }
  ArrayRef<FactId> factsOf(const Stmt *S) const {
    return lookup(ByOperation, S);
  }
  bool happens(EventKind Kind, FactId At) const {
    return Seen.contains({unsigned(Kind), At});
  }
  bool isGivenUp() const { return GivenUp != Shortfall::None; }
  /// Whether a gap may hide a fault.
  bool isObscured() const;
  /// Whether unseen code gets at \p Id, or at something that it is part of.
  bool isReached(CellId Id) const;
  /// Whether the fact is about storage that a callee names itself, and that
  /// has been noted in the callee's own right.
  bool isCalleesOwn(FactId Id) const;
  /// The cells that are in a port with Port::MayDangle, and those that they are
  /// copied to, each with the call.
  llvm::SmallMapVector<CellId, FactId, 2> danglingCells() const;

  const std::unique_ptr<const Lowered> Code;
  const FactIndex Index;
  const Taught Told;
  std::vector<Event> Events;
  /// Why its events are incomplete, and so cannot show that nothing happens.
  Shortfall GivenUp = Shortfall::None;

private:
  using FactMap = llvm::DenseMap<const Stmt *, SmallVector<FactId, 2>>;
  static ArrayRef<FactId> lookup(const FactMap &Map, const Stmt *S);
  bool needsSolving(CellId Id) const;

  FactMap ByOperand, ByOperation;
  llvm::DenseSet<std::pair<unsigned, FactId>> Seen;
  llvm::DenseSet<CellId> Reached;
};

} // namespace clang::tidy::d3d12

#endif
