// One function's body, from the AST to instructions.

#ifndef D3D12_TIDY_TRANSLATION_TRANSLATOR_H
#define D3D12_TIDY_TRANSLATION_TRANSLATOR_H

#include "checks/gaps/FunctionGaps.h"
#include "checks/model/Options.h"
#include "checks/translation/Emitter.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::d3d12::vm {

struct ApiEntry;

/// An expression that has been evaluated.
struct Operand {
  Register Value = NoRegister;
  QualType Type;
  /// Value is where it is, as for any object of a class.
  bool IsAddress = false;
  bool IsMoved = false;
};

/// A call with its object and arguments evaluated.
struct Invocation {
  const FunctionDecl *Callee = nullptr;
  StringRef Name;
  /// The object by address, with the type that the source gives it.
  std::optional<Operand> Object;
  SmallVector<Operand, 4> Arguments;
  SmallVector<QualType, 4> Parameters;
  QualType Result;
  /// Where a class that it returns is built.
  Register Into = NoRegister;
  /// The types of its first two arguments before any cast, as to a `void *`.
  QualType Addressed, Copied;
  /// The function that it calls through, if it has no callee.
  Register Pointer = NoRegister;
  /// For a std::function, the key of the lambda that it is.
  Register Code = NoRegister;
  bool IsVirtual = false, IsDiscarded = false;
  /// Its last argument is made from a smart pointer.
  bool EndsInSmart = false;
  /// It asks for one of the user's interfaces, which may count in any way.
  bool EndsInOwnInterface = false;
};

/// The facts about a call that decide what it may do if its body is unseen.
Trait traitsOfCall(const FunctionDecl &Callee, Shapes &Types);

/// A call of \p Callee of which nothing more is known.
Instruction possibleCall(const FunctionDecl &Callee, bool InLoop,
                         Catalogue &Names);

/// What \p E stands for, if it is only a wrapper.
const Expr *unwrapped(const Expr &E);

class Translator {
public:
  Translator(ASTContext &Context, const Options &Opts, Catalogue &Names,
             const FunctionGaps *Gaps, Function &Out)
      : Context(Context), Opts(Opts), Names(Names), Types(Names.Types),
        Gaps(Gaps), Out(Out), Code(Names, Out) {}

  /// False if it cannot be done.
  bool translate(const FunctionDecl &Definition);
  bool translateDefaultConstructor(const CXXRecordDecl &Class);

private:
  static constexpr unsigned MaxNesting = 300;
  using Label = Emitter::Label;
  struct Target {
    Label To;
    unsigned Depth;
  };
  struct LoopExit {
    Register Loop = NoRegister;
    Label To{};
    bool MayCut = false;
  };

  // Statements.cpp
  void parameters(const FunctionDecl &Definition);
  void statement(const Stmt *S);
  void statementOfKind(const Stmt &S);
  void declarations(const DeclStmt &S);
  void doStatement(const DoStmt &S);
  void rangeLoop(const CXXForRangeStmt &S);
  void tryStatement(const CXXTryStmt &S);
  void scoped(const Stmt *S);
  void inScope(SourceLocation End, llvm::function_ref<void()> Body);
  void fullExpression(const Stmt &S, llvm::function_ref<void()> Body);
  void variable(const VarDecl &Var, bool IsBroken);
  void ifStatement(const IfStmt &S);
  void switchStatement(const SwitchStmt &S);
  void loop(const Stmt *Before, const Expr *Condition, const Stmt *Element,
            const Stmt *Body, const Expr *Step, bool TestsFirst = true);
  void returnStatement(const ReturnStmt &S);
  void jump(const Target &To);
  Label labelOf(const void *Key);

  // Gaps.cpp
  bool gaps(const Stmt *S, FunctionGaps::Placement Where);
  SmallVector<const NamedDecl *, 1> lookUp(StringRef Word,
                                           const DeclContext *From) const;
  Trait reachOfBody(const FunctionDecl &Function,
                    llvm::DenseSet<const Decl *> &Met);
  Trait reachOf(const NamedDecl &D, llvm::DenseSet<const Decl *> &Met);
  Trait reachOf(const Gap &Broken, StringRef Word);
  SmallVector<const NamedDecl *, 1> lookUp(StringRef Word) const;
  bool isTame(const Gap &Broken) const;
  /// Code that is not followed gets at the variables of this name.
  void touch(StringRef Word, bool MayChange);

  // Conditions.cpp
  /// An operand that a branch may go by.
  Operand decision(const Expr *E);
  void fullCondition(const Expr &E, Label IfTrue, Label IfFalse, LoopExit Exit);
  void condition(const Expr *E, Label IfTrue, Label IfFalse,
                 const LoopExit &Exit);
  void choose(const Expr &Test, llvm::function_ref<void()> Then,
              llvm::function_ref<void()> Else);
  Register comparison(BinaryOperatorKind Which, Register Left, Register Right,
                      bool IsUnsigned);
  static bool singlesOutTurn(const Expr &Condition, const Stmt *Body);

  // Expressions.cpp
  /// The value of a scalar, or the address of an lvalue or of a class.
  Register value(const Expr *E);
  Register valueOfKind(const Expr &E);
  Register memberAccess(const MemberExpr &E);
  Register choice(const ConditionalOperator &E);
  Register constructedScalar(const CXXConstructExpr &E);
  Register deletion(const CXXDeleteExpr &E);
  Register text(StringRef Bytes);
  Register global(Name Key, Name Spelling, Trait Traits);
  Trait pointerTrait(QualType T) {
    return Types.mayPoint(T) ? Trait::Pointer : Trait::None;
  }
  Operand operand(const Expr *E);
  Register scalar(const Operand &Of);
  Register declared(const ValueDecl &D, const Expr &Use);
  Register self();
  Register member(Register Object, const FieldDecl &Field);
  Register conversion(const CastExpr &E);
  Register unary(const UnaryOperator &E);
  Register binary(const BinaryOperator &E);
  Register arithmetic(BinaryOperatorKind Which, QualType Type, Register Left,
                      Register Right);
  void store(Register Address, Register Value, QualType Type);
  Register folded(const Expr &E);
  /// Accounts for the gaps at \p E, and says whether they take its place.
  bool isBroken(const Expr &E);

  // Objects.cpp
  void initialize(const Expr *E, Register Address, QualType Type);
  void initializeList(const InitListExpr &List, Register Address);
  void closure(const LambdaExpr &E, Register Address);
  void construction(const CXXConstructExpr &E, Register Address, bool IsBase);
  void construct(QualType Type, Register Address, ArrayRef<Operand> Arguments,
                 const CXXConstructorDecl *Constructor = nullptr,
                 bool IsBase = false);
  Register partOf(Register Whole, uint64_t Index);
  void constructRecord(QualType Type, Register Address,
                       ArrayRef<Operand> Arguments,
                       const CXXConstructorDecl *Constructor);
  void constructParts(const CXXRecordDecl &Class,
                      const CXXConstructorDecl *Constructor);
  void assign(Register Address, QualType Type, const Operand &From);
  void markParts(Register Container, QualType Type);
  void become(Register Address, QualType Type);
  Register arrayAllocation(const CXXNewExpr &E);
  Register allocation(const CXXNewExpr &E);
  Register allocate(QualType Type, Register Given = NoRegister);

  // Calls.cpp
  Register call(const CallExpr &E, Register Into);
  Invocation describe(const CallExpr &E);
  Register userCall(const Invocation &C);
  Register apiCall(const Invocation &C, const ApiEntry *Entry);
  Register libraryCall(const Invocation &C);
  Register adapt(const Operand &From, QualType Parameter);
  Argument passed(const Operand &What, QualType Parameter);

  // SmartPointers.cpp
  Instruction &smart(SmartStep Step, const Operand &Pointer,
                     Register Value = NoRegister);
  void assignSmart(const Operand &To, ArrayRef<Operand> From,
                   const CXXMethodDecl *By);
  std::optional<Register> smartMethod(const Invocation &C);
  std::optional<Register> smartQuery(const Invocation &C);

  // StandardLibrary.cpp
  std::optional<Register> handleMethod(const Invocation &C);
  std::optional<Register> modelledCall(const Invocation &C);
  std::optional<Register> libraryFunction(const Invocation &C);
  std::optional<Register> memoryFunction(const Invocation &C);
  std::optional<Register> standardFunction(const Invocation &C);
  std::optional<Register> binaryFunction(const Invocation &C);
  std::optional<Register> scalarOperator(const Invocation &C);
  std::optional<Register> optionalMethod(const Invocation &C);
  void fillOptional(const Operand &Self, ArrayRef<Operand> Arguments);
  /// False unless \p From is a lambda, null or another std::function.
  bool constructFunction(const Operand &Self, const Operand &From);
  std::optional<Register> functionMethod(const Invocation &C);
  std::optional<Register> atomicMethod(const Invocation &C);
  std::optional<Register> elementAccess(const Invocation &C);
  std::optional<Register> sequenceChange(const Invocation &C);
  Register append(const Operand &Sequence, ArrayRef<Operand> Arguments,
                  Register Before = NoRegister);
  void erase(const Operand &Sequence, Register From, Register To);
  Register eraseOne(const Operand &Sequence, Register Element);
  void resize(const Operand &Sequence, Register Length,
              ArrayRef<Operand> Filler);
  void swap(const Operand &A, const Operand &B);
  Register length(const Operand &Sequence);
  Register endOf(const Operand &Sequence) {
    return Code.advance(Code.first(Sequence.Value), length(Sequence));
  }

  // Slices.cpp
  void setSlice(const Operand &Self, Register First, Register Count);
  /// False if it is made in a way that is not followed.
  bool constructSlice(const Operand &Self, ArrayRef<Operand> From);
  std::optional<Register> sliceMethod(const Invocation &C);

  // Algorithms.cpp
  /// What a loop does with an element for which its test holds.
  enum class Search : uint8_t { Visits, Fills, Finds, FindsOther, Removes };
  /// \p Test is a lambda, or a value to compare with. Gives where it stops.
  Register search(Register From, Register To, const Operand &Test,
                  QualType Element, Search Does);
  /// Runs \p Body, which adds one to \p Count, until that is \p Limit.
  void countUpTo(Register Limit, llvm::function_ref<Register()> Count,
                 llvm::function_ref<void()> Body);
  /// \p Body is given the address of each element.
  void forEach(Register From, Register To,
               llvm::function_ref<void(Register)> Body);
  std::optional<Register> copyOfBytes(const Invocation &C);
  std::optional<Register> insertion(const Invocation &C);
  std::optional<Register> algorithm(const Invocation &C);

  // Tables.cpp
  std::optional<Register> tableMethod(const Invocation &C);
  std::optional<Register> tableInsertion(const Invocation &C);
  Register key(const Operand &Given);
  Register find(Register From, Register To, Register Key, bool InMap);
  /// Runs \p IfNew on a new element, or \p IfOld on that whose key is the first
  /// of \p Given. Gives the element.
  Register entry(const Operand &Table, ArrayRef<Operand> Given,
                 llvm::function_ref<void(Register)> IfNew,
                 llvm::function_ref<void(Register)> IfOld);

  ASTContext &Context;
  const Options &Opts;
  Catalogue &Names;
  Shapes &Types;
  const FunctionGaps *Gaps;
  Function &Out;
  Emitter Code;
  const DeclContext *Scope = nullptr;
  QualType ResultType;
  llvm::DenseMap<const ValueDecl *, uint32_t> Locals;
  llvm::DenseMap<const ValueDecl *, FieldDecl *> Captures;
  FieldDecl *CapturedThis = nullptr;
  llvm::DenseMap<const void *, Label> Labels;
  SmallVector<Target> Breaks, Continues;
  const Expr *Discarded = nullptr;
  unsigned Nesting = 0, Loops = 0;
  bool HasFailed = false;
};

} // namespace clang::tidy::d3d12::vm

#endif
