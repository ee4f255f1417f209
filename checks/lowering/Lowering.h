// Turns a function's AST into facts. It reads the AST and not Clang's CFG,
// which has no clean-up on the way of an exception, lists every local again at
// every exit, and cannot unroll a loop over an array.

#ifndef D3D12_TIDY_LOWERING_LOWERING_H
#define D3D12_TIDY_LOWERING_LOWERING_H

#include "checks/lowering/CallLowering.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::d3d12 {

/// The `p` of `*p`, if that is an interface pointer.
const Expr *dereferenced(const Expr &E);

/// Walks the AST, and keeps track of where control goes.
class Lowering final : private CallLowering {
public:
  using CallLowering::CallLowering;

  void run();

private:
  // LowerStatements.cpp
  void statement(const Stmt *S);
  void compound(const CompoundStmt &S, bool EndsBranch = false);
  void declarations(const DeclStmt &S);
  void extendTemporaries(const Expr *Init);
  void declare(const VarDecl &Var);
  void ifStatement(const IfStmt &S);
  void switchStatement(const SwitchStmt &S);
  void returnStatement(const ReturnStmt &S);
  void fullExpression(const Expr *E);
  void fullCondition(const Expr *E, BlockId IfTrue, BlockId IfFalse);

  // LowerLoops.cpp
  void loop(const Stmt *Init, const VarDecl *Var, const Expr *Condition,
            const Expr *Increment, const Stmt *Body, bool TestsFirst);
  /// `for (i = First; i < Bound; ++i)`, where nothing else changes `i`.
  struct Count {
    const VarDecl *Counter;
    std::optional<int64_t> First;
    const Expr *Bound;
    /// The condition tests more than the counter.
    bool MayStopSooner;
  };
  std::optional<Count> countOf(const Stmt *Init, const Expr *Condition,
                               const Expr *Increment, const Stmt *Body) const;
  void relateBound(const Count &Loop, bool GoesOn);
  bool isBoundOf(const Expr &Counter, const Expr &Bound) const;
  void loopBody(const Stmt *Body, BlockId Break, BlockId Continue);
  void doubtWaitsSince(size_t Before, const Stmt &Loop);
  bool unroll(const ForStmt &S);
  void rangeLoop(const CXXForRangeStmt &S);

  // LowerScopes.cpp
  struct Target {
    BlockId Block;
    ScopeId Scope;
  };
  void unwindTo(ScopeId Outer, const Site &S, Fact::Flag Flags = Fact::None,
                bool Parameters = false);
  void closeScope(ScopeId Outer, SourceLocation End);
  void endTemporaries(bool HadAny, const Stmt *S);
  void jump(const Stmt &S, Target To);
  void raise(const Stmt &S) override;
  void leave(const Site &S, const Operand &Value);
  Target &label(const LabelDecl *Label);
  void resolveGotos();

  // LowerExceptions.cpp
  void throwing(const CXXThrowExpr &E);
  BlockId guarded(const Stmt *Body, BlockId After);
  void tryStatement(const CXXTryStmt &S);
  void structuredTry(const SEHTryStmt &S);
  void finally(const Scopes::Local &Guard);

  // LowerGaps.cpp
  /// Returns whether there are any.
  bool gaps(const Stmt *S, FunctionGaps::Placement Where);
  void gap(const Gap &Text, const Stmt *At);
  /// Obscures the path if \p Last may be a `Fatal()` that was not read.
  void obscureAfter(const Stmt *Last);
  void branchBody(const Stmt *Body, const IfStmt *Of = nullptr);
  void beforeStatement(const Stmt *Previous, const Stmt &Next);
  void obscureNamedCells();

  // LowerExpressions.cpp
  Operand value(const Expr *E);
  Operand statementValue(const StmtExpr &E);
  Operand aggregate(const Expr &E, ArrayRef<const Expr *> Inits);
  Operand lambda(const LambdaExpr &E);
  Operand deletion(const CXXDeleteExpr &E);
  Operand opaque(const Expr &E);
  void discard(const Expr *E);

  // LowerPlaces.cpp
  Operand variable(const DeclRefExpr &E);
  Operand member(const MemberExpr &E);
  CellId anyIndex(const Expr &E);
  Operand element(const ArraySubscriptExpr &E);

  // LowerOperators.cpp
  void signalIfVolatile(const Expr &Place);
  Operand castValue(const CastExpr &E);
  Operand unaryValue(const UnaryOperator &E);
  Operand assignedValue(const BinaryOperator &E);
  Operand binaryValue(const BinaryOperator &E);
  Operand choice(const AbstractConditionalOperator &E);

  // LowerFlags.cpp
  void accumulate(CellId Target, BinaryOperatorKind Kind, const Operand &Value,
                  const Expr &At);
  void keepingBits(CellId Target, BinaryOperatorKind Kind, const Operand &Value,
                   const Expr &At);
  Operand keepingTopBit(const Expr &E, Operand Result, const Expr &Word,
                        const Operand &Value);
  void relateMask(CellId Flags, int64_t Mask, CellId Masked, const Expr &At);

  // LowerInitializers.cpp
  void noteRegistration(CellId Object, const Expr *Init);
  void initializers(const CXXConstructorDecl &Constructor);
  void initialize(CellId Target, const Expr *Init, const Site &S);

  // LowerConditions.cpp
  /// The smart pointer that \p E compares with null, if it does.
  const Expr *testedSmartPointer(const Expr &E) const;
  void branch(const Expr *E, BlockId IfTrue, BlockId IfFalse);
  void compare(const BinaryOperator &E, BlockId IfTrue, BlockId IfFalse);
  void compareUnknowns(const BinaryOperator &E, BinaryOperatorKind Kind,
                       Operand A, Operand B, BlockId IfTrue, BlockId IfFalse);
  void test(const Operand &Value, Range IfTrueWithin, const Expr &At,
            BlockId IfTrue, BlockId IfFalse);
  Operand truthOf(const Expr &E);

  // LowerCalls.cpp
  Operand call(const Expr &E);
  CallInfo describe(const Expr &E);
  void describeObject(CallInfo &C);

  // LowerSelf.cpp
  void declareSelf();

  SmallVector<Target> Breaks, Continues, Leaves, Handlers;
  llvm::DenseMap<const LabelDecl *, Target> Labels;
  llvm::DenseMap<const SwitchCase *, BlockId> Cases;
  std::vector<std::pair<const GotoStmt *, Target>> Gotos;
  /// The last bound that each counter has run up to.
  llvm::DenseMap<const Decl *, const Expr *> Bounds;
  /// The counters of unrolled loops, and how many copies are being made.
  llvm::DenseMap<const VarDecl *, int64_t> Counters;
  uint64_t Copies = 1;
  llvm::DenseMap<const VarDecl *, const LambdaExpr *> Lambdas;
  llvm::DenseMap<const OpaqueValueExpr *, Operand> Shared;
  /// For each local, the cells of `local & Bit` for the bits that have been set
  /// in it.
  llvm::DenseMap<CellId, llvm::SmallSetVector<CellId, 2>> Bits;
  /// For each set of bits, the cells of the masks that it has been tested with.
  llvm::DenseMap<CellId, std::map<int64_t, CellId>> Masks;
  /// The call whose `.second` is being read.
  const Expr *AskedIfInserted = nullptr;
  const Expr *Discarded = nullptr;

  unsigned Nesting = 0;
};

} // namespace clang::tidy::d3d12

#endif
