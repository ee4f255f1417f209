// The first of the lowering's three layers: facts about values that are already
// evaluated. CallLowering builds on it, and Lowering on both.

#ifndef D3D12_TIDY_LOWERING_FACTWRITER_H
#define D3D12_TIDY_LOWERING_FACTWRITER_H

#include "checks/lowering/GraphBuilder.h"
#include "checks/lowering/Scopes.h"
#include "checks/model/SmartPointers.h"
#include "checks/model/Types.h"
#include "clang/AST/ExprCXX.h"

namespace clang::tidy::d3d12 {

/// The result of an expression: a cell, the address of one, or a bare number.
struct Operand {
  CellId Cell = NoId;
  const Expr *Named = nullptr; ///< The expression that names the cell.
  CellId Address = NoId;
  Range Value;
  bool View = false;   ///< Points into the object in Cell.
  bool Resets = false; ///< A smart pointer's address, which releases when used.
  bool Decayed = false; ///< Address is that of an array's first element.
  bool Moved = false;   ///< Cell may be moved from.
  /// The view through which this place is reached.
  CellId Within = NoId;

  /// The cell that it is the address of, or else its own.
  CellId place() const { return Address != NoId ? Address : Cell; }

  static Operand number(Range Value) { return {NoId, nullptr, NoId, Value}; }
  static Operand addressOf(CellId Id, const Expr *Named) {
    return {NoId, Named, Id, Range::atLeast(1)};
  }
};

class FactWriter {
public:
  FactWriter(Lowered &Out, const Options &Opts, CalleeLookup &Callees)
      : Out(Out), Where(Out.Where), Cells(Out.Graph.Cells), Build(Out),
        Context(Out.Function.getASTContext()), Opts(Opts), Callees(Callees) {}

protected:
  // FactWriter.cpp
  void emit(Op Kind, CellId Id, const Site &S, Fact::Flag Flags = Fact::None,
            CellId Source = NoId);
  /// Runs each case in a block of its own, and goes on after all of them.
  void fork(unsigned Count, llvm::function_ref<void(unsigned)> Case);
  void assume(const Operand &Value, Range Within, const Site &S,
              Fact::Flag Flags = Fact::None);
  CellId temporary(QualType Type, StringRef Name = "");
  CellId unnamed(QualType Type, const Stmt *At);
  Operand unknown(const Expr &E,
                  Fact::Flag Flags = Fact::IsUnknown | Fact::MayBeNull);
  std::optional<Operand> constant(const Expr &E) const;
  Operand computed(const Expr &E, int64_t Tag, ArrayRef<Operand> Inputs);
  CellId pointee(const Operand &Pointer);
  bool holdsObjects(CellId Id) const {
    return Id != NoId && Cells[Id].Kind != CellKind::Scalar;
  }
  bool isSmart(CellId Id) const {
    return Id != NoId && Cells[Id].Kind == CellKind::Smart;
  }
  /// Whether \p Id can hold a reference or a handle, or has such elements.
  bool mayOwn(CellId Id) const;
  /// Whether \p E is a call, a choice or a structured binding that names a
  /// place, of which \p Result is only the value.
  bool namesUnknownPlace(const Expr &E, const Operand &Result) const;

  // LowerStores.cpp
  void use(const Operand &Value, const Stmt *At, Fact::Flag Flags = Fact::None);
  bool isView(const Operand &Value) const {
    return Value.Cell != NoId && (Value.View || Where[Value.Cell].View);
  }
  /// \p Place, as it is reached through \p Pointer.
  Operand through(const Operand &Pointer, Operand Place) const {
    Place.Within = isView(Pointer) ? Pointer.Cell : NoId;
    return Place;
  }
  /// A pointer or a reference to \p Place is taken, and is not followed.
  void lendMemory(const Operand &Place, const Stmt *At) {
    emit(Op::Use, Place.Within, {At}, Fact::MayKeep | Fact::OnlyCompares);
  }
  void change(CellId Id, const Stmt *At);
  void reach(CellId Id, const Stmt *At);
  void lendElements(CellId Id);
  void expose(CellId Id, const Stmt *At);
  void mayKeepAddressOf(CellId Id, const Stmt *At);
  void handFieldsTo(const LambdaExpr &E, const Contract &Known);
  void exposeCaptures(const LambdaExpr &E);
  void stash(CellId Container, const Operand &Value, const Stmt *At);
  void stashParts(CellId Whole, const Stmt *At);
  void store(CellId Target, const Operand &Value, Site S,
             Fact::Flag Flags = Fact::None);
  void assignSmart(CellId Target, const Operand &Value, const Expr &At,
                   bool Adopt);
  void swapCells(const Operand &A, const Operand &B, const Expr &At);
  void loseCountOfSelf(CellId Touched, const Stmt *At);
  bool isLentBy(CellId Id, const Expr &Lender) const;

  Lowered &Out;
  Places &Where;
  std::vector<Cell> &Cells;
  GraphBuilder Build;
  ASTContext &Context;
  const Options &Opts;
  CalleeLookup &Callees;

  Scopes Scope;
  /// The full expression has made a temporary that must be unwound.
  bool HasTemporaries = false;
  /// The command list that a cell was last copied from.
  llvm::DenseMap<CellId, CellId> ListIn;
  /// The cells that each pointer in a description has been copied from.
  llvm::DenseMap<CellId, SmallVector<CellId, 1>> Described;
  /// The cell that each was last queried from.
  llvm::DenseMap<CellId, CellId> QueriedFrom;
  /// The cells that have been an output of a call.
  llvm::DenseSet<CellId> Filled;

private:
  void noteLender(CellId Target, const Operand &Value);
  /// The variables that a lambda may read at any time.
  llvm::DenseSet<CellId> Watched;

  /// The getters and fields that a cell has been given its pointer by.
  llvm::DenseSet<std::pair<CellId, const Decl *>> Lenders;
};

} // namespace clang::tidy::d3d12

#endif
