// Uses that read the pointer.

#include "checks/model/SmartPointers.h"
#include "checks/model/Types.h"
#include "checks/rewrite/Rewriter.h"
#include "checks/source/Search.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::d3d12 {

/// Nothing in `sizeof` or `__uuidof` runs. The latter may be a macro, and then
/// has its operand in a name.
bool Rewriter::isUnevaluated(const Expr *E) const {
  for (const Stmt *S = Unit.Index.parentOf(E); isa_and_nonnull<Expr>(S);
       S = Unit.Index.parentOf(S))
    if (isa<CXXUuidofExpr, UnaryExprOrTypeTraitExpr, DeclRefExpr>(S))
      return true;
  return false;
}

void Rewriter::classify(const Use &U) {
  if (isUnevaluated(U.E)) {
    // In IID_PPV_ARGS, the other expansion decides.
    const auto *Operator = dyn_cast<UnaryOperator>(above(U.E));
    if (!Operator || Operator->getOpcode() != UO_AddrOf)
      decide(U.E, isa<UnaryExprOrTypeTraitExpr>(above(U.E)) ? Need::Nothing
                                                            : Need::Get);
    return;
  }
  // A release in a form that releaseCall() does not know.
  if (llvm::any_of(U.In->factsNaming(U.E), [&](FactId Id) {
        const Fact &F = U.In->fact(Id);
        return F.Kind == Op::Release && !F.has(Fact::ByCallee) &&
               U.In->storageOf(F.Cell) == &Subject;
      }))
    return refuse(Reason::UnknownUse, U.E);
  const Expr *E = U.E;
  for (;;) {
    const Stmt *Parent = Unit.Index.parentOf(E);
    const auto *Cast = dyn_cast_or_null<ImplicitCastExpr>(Parent);
    if (Cast && Cast->getCastKind() == CK_LValueToRValue)
      return read(U, Cast);
    if (isa_and_nonnull<ParenExpr>(Parent) ||
        (Cast && Cast->getCastKind() == CK_NoOp)) {
      E = cast<Expr>(Parent);
      continue;
    }
    if (const auto *Unary = dyn_cast_or_null<UnaryOperator>(Parent);
        Unary && Unary->getOpcode() == UO_AddrOf)
      return address(U, *Unary);
    if (const auto *Assign = dyn_cast_or_null<BinaryOperator>(Parent);
        Assign && Assign->getOpcode() == BO_Assign)
      return assignment(U, *Assign);
    const auto *Explicit = dyn_cast_or_null<ExplicitCastExpr>(Parent);
    if (isa_and_nonnull<LambdaExpr>(Parent) ||
        (Explicit && Explicit->getCastKind() == CK_ToVoid) ||
        (Parent && isStatement(E)))
      return decide(U.E, Need::Nothing);
    if (isa_and_nonnull<ConditionalOperator>(Parent)) {
      const auto *Read = dyn_cast_or_null<ImplicitCastExpr>(above(Parent));
      if (Read && Read->getCastKind() == CK_LValueToRValue)
        return passOn(U);
      if (isa_and_nonnull<ConditionalOperator>(above(Parent))) {
        E = cast<Expr>(Parent);
        continue;
      }
    }
    const FunctionDecl *Callee = nullptr;
    const QualType Parameter = parameterFor(Parent, E, Callee);
    if (!Parameter.isNull() && Parameter->isReferenceType())
      return bindReference(U, E, Parameter, Callee);
    return refuse(Reason::UnknownUse, U.E);
  }
}

/// Where the language converts to bool by itself, as an explicit operator
/// needs.
static bool isCondition(const Stmt *Parent, const Expr *E) {
  if (const auto *Unary = dyn_cast_or_null<UnaryOperator>(Parent))
    return Unary->getOpcode() == UO_LNot;
  if (const auto *Binary = dyn_cast_or_null<BinaryOperator>(Parent))
    return Binary->isLogicalOp();
  if (const auto *Choice = dyn_cast_or_null<ConditionalOperator>(Parent))
    return Choice->getCond() == E;
  return isa_and_nonnull<IfStmt, WhileStmt, DoStmt, ForStmt, ExplicitCastExpr>(
      Parent);
}

void Rewriter::read(const Use &U, const Expr *Value) {
  bool IsTruth = false;
  while (isa_and_nonnull<ImplicitCastExpr, ParenExpr>(
      Unit.Index.parentOf(Value))) {
    Value = cast<Expr>(Unit.Index.parentOf(Value));
    IsTruth |= Value->getType()->isBooleanType();
  }
  const Stmt *Parent = Unit.Index.parentOf(Value);
  if (IsTruth)
    return decide(U.E,
                  isCondition(above(Value), Value) ? Need::Nothing : Need::Get);
  if (isa_and_nonnull<LambdaExpr>(Parent) &&
      U.E->getBeginLoc() == U.E->getEndLoc() &&
      llvm::any_of(cast<LambdaExpr>(Parent)->captures(),
                   [&](const LambdaCapture &Capture) {
                     return Capture.capturesVariable() &&
                            Capture.getCapturedVar() ==
                                U.E->getReferencedDeclOfCallee();
                   }))
    return refuse(Reason::Captured, U.E);
  if (const auto *Member =
          dyn_cast_or_null<MemberExpr>(above(outermostCast(Value)));
      Member && nameOf(Member->getMemberDecl()) == "AddRef")
    return addRef(U, cast<Expr>(above(Member)), Member != Parent);
  if (isa_and_nonnull<MemberExpr>(Parent))
    return decide(U.E, Need::Nothing);
  if (const auto *Binary = dyn_cast_or_null<BinaryOperator>(Parent);
      Binary && (Binary->isEqualityOp() || Binary->isRelationalOp())) {
    // Some ComPtrs compare through bool, so that any two objects are equal.
    const Expr *Other =
        Binary->getLHS() == Value ? Binary->getRHS() : Binary->getLHS();
    if (Target.IsWellKnown && Binary->isEqualityOp() &&
        isNull(Other, Unit.Context) && Spelling.Get == ".Get()")
      return compareWithNull(U, Binary, Other);
    return decide(U.E, Need::Get);
  }
  passOn(U);
}

/// NULL and 0 are ambiguous to a smart pointer, nullptr is not.
void Rewriter::compareWithNull(const Use &U, const Expr *Comparison,
                               const Expr *Null) {
  if (isa<CXXNullPtrLiteralExpr>(Null->IgnoreParenImpCasts()))
    return decide(U.E, Need::Nothing);
  // In a macro's argument, each expansion has the whole comparison or none.
  const std::optional<Span> Whole = spanOf(Comparison, Source),
                            Text = spanOf(Null, Source);
  if (Whole && Text &&
      !Source.SM.isMacroBodyExpansion(Comparison->getExprLoc()) &&
      Whole->text().contains('='))
    return decide(U.E, Need::Exact, {Text->replace("nullptr")});
  decide(U.E, Need::Get);
}

/// Whether the smart pointer can stand where the raw one did, to the same
/// effect.
bool Rewriter::convertsAlike(const Use &U) const {
  const Expr *Argument = U.E;
  while (isa_and_nonnull<ImplicitCastExpr>(Unit.Index.parentOf(Argument)))
    Argument = cast<Expr>(Unit.Index.parentOf(Argument));
  const FunctionDecl *Callee = nullptr;
  const QualType Parameter =
      parameterFor(Unit.Index.parentOf(Argument), Argument, Callee);
  if (Parameter.isNull() || !Callee || !Target.IsWellKnown ||
      !isInterfacePointer(Parameter))
    return false;
  const auto *Method = dyn_cast<CXXMethodDecl>(Callee);
  if (Method && Method->isImplicitObjectMemberFunction() &&
      isSmartPointer(Method->getFunctionObjectParameterType()))
    return wellKnownSpelling(Method->getFunctionObjectParameterType()) ==
               &Spelling &&
           smartPointee(Method->getFunctionObjectParameterType()) ==
               pointedInterface(U.E->getType()) &&
           (isa<CXXConstructorDecl>(Method) ||
            Method->getOverloadedOperator() == OO_Equal) &&
           Method->getNumParams() == 1;
  return Spelling.ConvertsToRaw && !Callee->isTemplateInstantiation() &&
         !isa<CXXConstructorDecl>(Callee) &&
         Callee->getDeclContext()
             ->getRedeclContext()
             ->lookup(Callee->getDeclName())
             .isSingleResult();
}

/// A handler may release what \p Store has not taken when it throws, or take it
/// back when a later call does.
bool Rewriter::isNamedByHandler(const Stmt *Store) const {
  auto MayThrow = [&](const Stmt &S) {
    return isa<CallExpr, CXXConstructExpr>(S) &&
           !(Source.position(S.getEndLoc()) <
             Source.position(Store->getEndLoc()));
  };
  for (const Stmt *S = Store; S; S = Unit.Index.parentOf(S))
    if (const auto *Try = dyn_cast_or_null<CXXTryStmt>(Unit.Index.parentOf(S));
        Try && S == Try->getTryBlock() && anyWithin(S, MayThrow) &&
        llvm::any_of(llvm::drop_begin(Try->children()), [&](const Stmt *Each) {
          return mentionsSubject(Each, nullptr);
        }))
      return true;
  return false;
}

/// The raw value goes somewhere, with its reference or without.
void Rewriter::passOn(const Use &U) {
  bool Taken = false, Lent = false, Stored = false, Reached = false;
  const Stmt *Store = nullptr;
  for (FactId Id : U.In->factsNaming(U.E)) {
    const Fact &F = U.In->fact(Id);
    if ((F.Kind != Op::Copy && F.Kind != Op::Stash) || F.has(Fact::AsView) ||
        U.In->storageOf(F.Source) != &Subject)
      continue;
    Stored = true;
    Store = U.In->siteOf(Id).At;
    Taken |= U.In->happens(EventKind::Taken, Id);
    Lent |= U.In->happens(EventKind::Lent, Id);
    for (EventKind Kind :
         {EventKind::CopiedNull, EventKind::HeldBorrowed, EventKind::Filled,
          EventKind::SharedIn, EventKind::Adopted})
      Reached |= U.In->happens(Kind, Id);
  }
  if (Taken && Lent)
    return refuse(Reason::HandOverOnSomePaths, U.E);
  if (Stored && !Taken && !Lent && !Reached)
    return refuse(Reason::Unreached, U.E);
  if (!Taken)
    return decide(U.E, convertsAlike(U) ? Need::Nothing : Need::Get);

  // Detach() nulls the pointer, and arguments are evaluated in any order.
  const bool IsConditional =
      isa_and_nonnull<ConditionalOperator>(above(outermostCast(U.E)));
  const Stmt *Whole = U.E;
  while (isa_and_nonnull<Expr>(Unit.Index.parentOf(Whole)) &&
         !isa<ConditionalOperator>(Unit.Index.parentOf(Whole)) &&
         !(isa<BinaryOperator>(Unit.Index.parentOf(Whole)) &&
           cast<BinaryOperator>(Unit.Index.parentOf(Whole))->isLogicalOp()))
    Whole = Unit.Index.parentOf(Whole);
  if (Store && !IsConditional && mentionsSubject(Whole, U.E))
    return refuse(Reason::HandOverWithUse, U.E);
  if (isNamedByHandler(Store))
    return refuse(Reason::HandOverOnSomePaths, U.E);
  const std::optional<Span> Token = spanOf(U.E, Source);
  if (!Token)
    return refuse(Reason::InMacro, U.E);
  IsDetached = true;
  decide(U.E, Need::Exact,
         {moveForAttach(U).value_or(Token->append(Spelling.Detach))});
}

/// `smart = std::move(p)` for `smart.Attach(p)`, where the two are the same.
std::optional<Edit> Rewriter::moveForAttach(const Use &U) const {
  const auto *Call =
      dyn_cast_or_null<CXXMemberCallExpr>(above(outermostImplicit(U.E)));
  if (!Call || !Target.CanMove || Call->getNumArgs() != 1 ||
      !isStatement(Call) || calleeName(Call) != Spelling.Attach.drop_front())
    return std::nullopt;
  const Expr *Taker = Call->getImplicitObjectArgument()->IgnoreImpCasts();
  const std::optional<Span> Whole = spanOf(Call, Source),
                            Left = spanOf(Taker, Source),
                            Right = spanOf(U.E, Source);
  if (!Whole || !Left || !Right || Whole->hasComment() ||
      Call->getExprLoc().isMacroID() || !isSmartPointer(Taker->getType()) ||
      wellKnownSpelling(Taker->getType()) != &Spelling ||
      smartPointee(Taker->getType()) != pointedInterface(U.E->getType()))
    return std::nullopt;
  return Whole->at(Left->End, Whole->End)
      .replace(" = std::move(" + Right->text() + ")");
}

/// Whether \p Parameter is the `T &&` of a template, which binds to a temporary
/// too.
static bool isForwardingReference(QualType Parameter,
                                  const FunctionDecl *Callee) {
  const auto *Reference = Parameter->getAs<ReferenceType>();
  return Callee && Callee->getPrimaryTemplate() &&
         !Reference->isSpelledAsLValue();
}

/// Whether an object of type \p Type can refer to a caller's pointer variable.
static bool refersToPointer(QualType Type) {
  const QualType Target = Type->getPointeeType();
  if (!Target.isNull())
    return isInterfacePointer(Target) &&
           (Type->isReferenceType() || Target.isConstQualified());
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  return Class && Class->hasDefinition() &&
         (llvm::any_of(Class->fields(),
                       [](const FieldDecl *Each) {
                         return refersToPointer(Each->getType());
                       }) ||
          llvm::any_of(Class->bases(), [](const CXXBaseSpecifier &Each) {
            return refersToPointer(Each.getType());
          }));
}

/// Whether \p Call, of \p Callee, can tell a variable from the temporary that
/// `Get()` gives: its result keeps a reference, or an overload takes a `T *&&`.
static bool tellsTemporaries(const Expr &Call, const FunctionDecl *Callee) {
  auto TakesTemporary = [&](const NamedDecl *D) {
    const FunctionDecl *Other = D->getUnderlyingDecl()->getAsFunction();
    return Other && llvm::any_of(Other->parameters(), [](const ParmVarDecl *P) {
             return P->getType()->isRValueReferenceType() &&
                    P->getType()->getPointeeType()->isPointerType();
           });
  };
  return refersToPointer(Call.getType()) ||
         (Callee && !isStd(Callee) &&
          llvm::any_of(Callee->getDeclContext()->getRedeclContext()->lookup(
                           Callee->getDeclName()),
                       TakesTemporary));
}

void Rewriter::bindReference(const Use &U, const Expr *Argument,
                             QualType Parameter, const FunctionDecl *Callee) {
  const bool Changes = llvm::any_of(
      U.In->factsOf(Unit.Index.parentOf(Argument)), [&](FactId Id) {
        const Fact &F = U.In->fact(Id);
        return U.In->storageOf(F.Cell) == &Subject &&
               (F.written() != NoId || F.Kind == Op::Release);
      });
  const StringRef Name = nameOf(Callee);
  const bool PassesThrough =
      isStd(Callee) &&
      isOneOf(Name, {"move", "forward", "ref", "cref", "tie", "addressof"});
  if (!Changes && !PassesThrough &&
      (Parameter->getPointeeType().isConstQualified() ||
       isForwardingReference(Parameter, Callee)))
    return tellsTemporaries(*cast<Expr>(Unit.Index.parentOf(Argument)), Callee)
               ? refuse(Reason::UnknownUse, U.E)
               : passOn(U);
  if (isStd(Callee) && Name == "exchange") {
    const auto *Call = cast<CallExpr>(Unit.Index.parentOf(Argument));
    const std::optional<Span> Whole = spanOf(Call, Source),
                              Own = spanOf(U.E, Source);
    const bool Taken = llvm::any_of(U.In->factsNaming(U.E), [&](FactId Id) {
      return U.In->happens(EventKind::Taken, Id);
    });
    IsDetached = true;
    if (Whole && Own && Taken && isNull(Call->getArg(1), Unit.Context))
      return decide(U.E, Need::Exact,
                    {Whole->replace(Own->text() + Spelling.Detach)});
  }
  if (isStd(Callee))
    return refuse(Reason::UnknownUse, U.E);
  addressForCallee(U, nullptr);
}

void Rewriter::addRef(const Use &U, const Expr *Call, bool IsCast) {
  bool Owns = false, Extra = false;
  for (FactId Id : U.In->factsNaming(U.E)) {
    Owns |= U.In->happens(EventKind::AddRefOwns, Id);
    Extra |= U.In->happens(EventKind::AddRefExtra, Id);
  }
  if (Owns && Extra)
    return refuse(Reason::ExtraReference, U.E);
  // Where assignment adds no reference, this call still does.
  if (!Owns || !Target.IsWellKnown || !Spelling.SharesFromRaw)
    return decide(U.E,
                  Spelling.ConvertsToRaw || IsCast ? Need::Get : Need::Nothing);
  if (Source.mayLack(Call->getBeginLoc(), U.In->Code->Function.getEndLoc()))
    return refuse(Reason::Inactive, U.E);

  const Stmt *Statement = Call;
  const Stmt *Around = above(Statement);
  if (const auto *Block = dyn_cast_or_null<CompoundStmt>(Around);
      Block && Block->size() == 1)
    Around = above(Block);
  if (const auto *If = dyn_cast_or_null<IfStmt>(Around);
      If && If->getCond() && !If->getElse() && !If->getInit() &&
      isNullTest(If->getCond(), U))
    Statement = If;
  const std::optional<Span> Text = spanOf(Statement, Source);
  if (!Text)
    return refuse(Reason::InMacro, U.E);
  if (!isStatement(Statement))
    return refuse(Reason::UnknownUse, U.E);
  const Span Whole = Text->withSemicolon();
  cover(Statement, Whole);
  decide(U.E, Need::Exact,
         {isa<CompoundStmt>(above(Statement)) ? Whole.erase()
                                              : Whole.replace("{}")});
}

} // namespace clang::tidy::d3d12
