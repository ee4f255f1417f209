// Turns a function's AST into facts. It reads the AST and not Clang's CFG,
// which has no clean-up on the way of an exception, lists every local again at
// every exit, and cannot unroll a loop over an array.

#ifndef D3D12_TIDY_LOWERING_LOWERING_H
#define D3D12_TIDY_LOWERING_LOWERING_H

#include "checks/lowering/GraphBuilder.h"
#include "checks/lowering/Scopes.h"
#include "checks/model/Api.h"
#include "checks/model/Hints.h"
#include "checks/model/SmartPointers.h"
#include "checks/model/Taught.h"
#include "checks/model/Types.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"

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

  /// The cell that it is the address of, or else its own.
  CellId place() const { return Address != NoId ? Address : Cell; }

  static Operand number(Range Value) { return {NoId, nullptr, NoId, Value}; }
  static Operand addressOf(CellId Id, const Expr *Named) {
    return {NoId, Named, Id, Range::atLeast(1)};
  }
};

/// A call or construction, whatever its syntax.
struct CallInfo {
  const Expr *Call = nullptr;
  const FunctionDecl *Callee = nullptr; ///< Null through a pointer.
  StringRef Name;
  const Expr *ObjectExpr = nullptr;
  /// The interface whose method this is, and the pointer it is called on.
  const RecordDecl *Interface = nullptr;
  Operand Object;
  /// For any other method, the object.
  CellId This = NoId;
  /// The object that is asked for another of its interfaces.
  CellId Queried = NoId;
  SmallVector<const Expr *, 8> ArgExprs;
  SmallVector<QualType, 8> Types; ///< Null for a variadic argument.
  SmallVector<Operand, 8> Args;
  const FunctionProtoType *Prototype = nullptr;
  Taught Told;
  Doubts Doubted;
  bool IsApi = false;
  bool Discarded = false;

  QualType resultType() const { return Call->getType(); }
};

class Lowering {
public:
  Lowering(Lowered &Out, const Options &Opts, CalleeLookup &Callees)
      : Out(Out), Where(Out.Where), Cells(Out.Graph.Cells), Build(Out),
        Context(Out.Function.getASTContext()), Opts(Opts), Callees(Callees) {}

  void run();

private:
  // LowerStatements.cpp
  void statement(const Stmt *S);
  void compound(const CompoundStmt &S, bool EndsBranch = false);
  void declarations(const DeclStmt &S);
  void declare(const VarDecl &Var);
  void ifStatement(const IfStmt &S);
  void switchStatement(const SwitchStmt &S);
  void returnStatement(const ReturnStmt &S);
  void initializers(const CXXConstructorDecl &Constructor);
  void fullExpression(const Expr *E);
  void fullCondition(const Expr *E, BlockId IfTrue, BlockId IfFalse);

  // LowerLoops.cpp
  void loop(const Stmt *Init, const VarDecl *Var, const Expr *Condition,
            const Expr *Increment, const Stmt *Body, bool TestsFirst);
  void loopBody(const Stmt *Body, BlockId Break, BlockId Continue);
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
  void raise(const Stmt &S);
  void leave(const Site &S, const Operand &Value);
  Target &label(const LabelDecl *Label);
  void resolveGotos();

  // LowerExceptions.cpp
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
  std::optional<Operand> constant(const Expr &E) const;
  void discard(const Expr *E);

  // LowerPlaces.cpp
  Operand variable(const DeclRefExpr &E);
  Operand member(const MemberExpr &E);
  Operand element(const ArraySubscriptExpr &E);
  CellId pointee(const Operand &Pointer);

  // LowerOperators.cpp
  Operand castValue(const CastExpr &E);
  Operand unaryValue(const UnaryOperator &E);
  Operand binaryValue(const BinaryOperator &E);
  Operand choice(const AbstractConditionalOperator &E);
  Operand computed(const Expr &E, int64_t Tag, ArrayRef<Operand> Inputs);

  // LowerStores.cpp
  void initialize(CellId Target, const Expr *Init, const Site &S);
  void store(CellId Target, const Operand &Value, Site S,
             Fact::Flag Flags = Fact::None);
  void stash(CellId Container, const Operand &Value, const Stmt *At);
  void use(const Operand &Value, const Stmt *At, Fact::Flag Flags = Fact::None);
  void lendElements(CellId Id);
  void expose(CellId Id, const Stmt *At);
  void exposeCaptures(const LambdaExpr &E);
  void change(CellId Id, const Stmt *At);
  void reach(CellId Id, const Stmt *At);
  CellId temporary(QualType Type, StringRef Name = "");
  CellId unnamed(QualType Type, const Stmt *At);
  Operand unknown(const Expr &E,
                  Fact::Flag Flags = Fact::IsUnknown | Fact::MayBeNull);
  bool holdsObjects(CellId Id) const {
    return Id != NoId && Cells[Id].Kind != CellKind::Scalar;
  }
  /// Whether \p Id can hold a reference or a handle, or has such elements.
  bool mayOwn(CellId Id) const;
  bool isSmart(CellId Id) const {
    return Id != NoId && Cells[Id].Kind == CellKind::Smart;
  }
  void emit(Op Kind, CellId Id, const Site &S, Fact::Flag Flags = Fact::None,
            CellId Source = NoId);

  // LowerConditions.cpp
  /// The smart pointer that \p E compares with null, if it does.
  const Expr *testedSmartPointer(const Expr &E) const;
  void branch(const Expr *E, BlockId IfTrue, BlockId IfFalse);
  void compare(const BinaryOperator &E, BlockId IfTrue, BlockId IfFalse);
  void compareUnknowns(const BinaryOperator &E, BinaryOperatorKind Kind,
                       Operand A, Operand B, BlockId IfTrue, BlockId IfFalse);
  void test(const Operand &Value, Range IfTrueWithin, const Expr &At,
            BlockId IfTrue, BlockId IfFalse);
  void assume(const Operand &Value, Range Within, const Site &S);
  Operand truthOf(const Expr &E);
  /// Runs each case in a block of its own, and goes on after all of them.
  void fork(unsigned Count, llvm::function_ref<void(unsigned)> Case);

  // LowerCalls.cpp
  Operand call(const Expr &E);
  CallInfo describe(const Expr &E);
  Operand countingCall(CallInfo &C);
  Operand contractOrConventionalCall(CallInfo &C);
  void notePassings(const CallInfo &C, const Operand &Result);
  void throwIfTold(const CallInfo &C);

  // LowerConventions.cpp
  bool mayTake(const CallInfo &C, unsigned Index) const;
  Operand conventionalCall(CallInfo &C);
  bool hidesHandle(const Operand &Arg, QualType Type) const;
  void passArgument(const CallInfo &C, unsigned Index);
  void passPlace(const CallInfo &C, unsigned Index, CellId Target,
                 bool Indirect);
  void passObject(const CallInfo &C, unsigned Index);
  struct Fill {
    CellId Cell;
    const Expr *Named;
    Fact::Flag Flags;
    bool OnFailureToo;
  };
  std::optional<Fill> outParameter(const CallInfo &C, unsigned Index);
  CellId addressed(const Operand &Pointer, const Stmt *At);
  Operand fillAll(const CallInfo &C, ArrayRef<Fill> Fills);
  Operand resultOf(const CallInfo &C);

  // LowerApi.cpp
  std::optional<Operand> apiCall(CallInfo &C, ApiRole Role);
  std::optional<Operand> handleCall(CallInfo &C, ApiRole Role);
  Operand waitUnlessFails(const CallInfo &C, bool Waits);
  Operand requestEvent(const CallInfo &C);
  void submit(const CallInfo &C);
  void recordArguments(const CallInfo &C, bool Seen);

  // LowerRelations.cpp
  void relate(const CallInfo &C, ArrayRef<Fill> Fills);
  bool isLentBy(CellId Id, const Expr &Lender) const;
  void noteLender(CellId Target, const Operand &Value);

  // LowerSelf.cpp
  void declareSelf();
  void loseCountOfSelf(CellId Touched, const Stmt *At);
  void loseCountOfSelf(const CallInfo &C);

  // LowerSmartPointers.cpp
  std::optional<Operand> smartCall(CallInfo &C);
  Operand applySmartOp(CallInfo &C, CellId Self, SmartOp Kind);
  Operand copyOrQuery(CallInfo &C, CellId Self, SmartOp Kind);
  Operand unknownSmartCall(const CallInfo &C, CellId Self);
  void assignSmart(CellId Target, const Operand &Value, const Expr &At,
                   bool Adopt);
  void swapCells(const Operand &A, const Operand &B, const Expr &At);

  // LowerStandardLibrary.cpp
  std::optional<Operand> utilityCall(CallInfo &C);
  std::optional<Operand> containerCall(CallInfo &C);
  Operand containerElement(const CallInfo &C);
  Operand insertion(const CallInfo &C);
  Operand libraryCall(CallInfo &C);

  // LowerContracts.cpp
  /// A port of the callee, and its cell at one call, or NoId.
  struct BoundPort {
    const Port &Of;
    CellId Cell;
    Site At;
  };
  Operand applyContract(CallInfo &C, const Contract &Known);
  CellId resolve(const CallInfo &C, const PortPath &Path);
  BoundPort bind(const CallInfo &C, const Port &P);
  void passOtherArguments(const CallInfo &C, const Contract &Known,
                          ArrayRef<BoundPort> Ports);
  void applySideEffects(const CallInfo &C, const Contract &Known);
  void applyOutcome(const CallInfo &C, const Contract &Known,
                    ArrayRef<BoundPort> Ports, Outcome Which, CellId Status);
  void applyUses(const CallInfo &C, const BoundPort &To, const Effect &Does);
  void applyBefore(const BoundPort &To, const Effect &Does);
  void applyAlias(const BoundPort &To, const BoundPort &From);
  void applyAfter(const BoundPort &To, Outcome Which, CellId Status);
  void applyGpuSteps(GpuStep Steps, const Site &S);

  Lowered &Out;
  Places &Where;
  std::vector<Cell> &Cells;
  GraphBuilder Build;
  ASTContext &Context;
  const Options &Opts;
  CalleeLookup &Callees;

  Scopes Scope;
  SmallVector<Target> Breaks, Continues, Leaves, Handlers;
  llvm::DenseMap<const LabelDecl *, Target> Labels;
  llvm::DenseMap<const SwitchCase *, BlockId> Cases;
  std::vector<std::pair<const GotoStmt *, Target>> Gotos;
  /// The counters of unrolled loops, and how many copies are being made.
  llvm::DenseMap<const VarDecl *, int64_t> Counters;
  uint64_t Copies = 1;
  llvm::DenseMap<const VarDecl *, const LambdaExpr *> Lambdas;
  llvm::DenseMap<const OpaqueValueExpr *, Operand> Shared;
  /// The command list that a cell was last copied from, and those closed so
  /// far.
  llvm::DenseMap<CellId, CellId> ListIn;
  llvm::DenseSet<CellId> ClosedLists;
  /// The getters and fields that a cell has been given its pointer by.
  llvm::DenseSet<std::pair<CellId, const Decl *>> Lenders;
  llvm::DenseSet<CellId> Filled;
  /// The call whose `.second` is being read.
  const Expr *AskedIfInserted = nullptr;
  const Expr *Discarded = nullptr;
  bool HasTemporaries = false;
  unsigned Nesting = 0;
};

} // namespace clang::tidy::d3d12

#endif
