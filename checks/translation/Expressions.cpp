// Scalars and places.

#include "checks/translation/Translator.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::d3d12::vm {

Register Translator::folded(const Expr &E) {
  Expr::EvalResult Result;
  if (E.isValueDependent() || !E.getType()->isIntegralOrEnumerationType() ||
      !E.EvaluateAsInt(Result, Context))
    return Code.unknown();
  return Code.constant(Result.Val.getInt().extOrTrunc(64).getZExtValue());
}

Operand Translator::operand(const Expr *E) {
  return {value(E), E->getType(),
          E->isGLValue() || !Types.isScalar(E->getType()), !E->isLValue()};
}

Register Translator::scalar(const Operand &Of) {
  switch (Types.of(Of.Type)) {
  case Shape::Array:
    return Code.first(Of.Value);
  case Shape::Scalar:
    return Of.IsAddress ? Code.load(Of.Value) : Of.Value;
  case Shape::ComPointer:
  case Shape::Owner:
  case Shape::Atomic:
    return Code.load(Of.Value);
  default:
    return Code.unknown();
  }
}

void Translator::store(Register Address, Register Value, QualType Type) {
  Code.emit(Op::Store, Address, Value).Traits =
      isInterfacePointer(Type) ? Trait::Holds : pointerTrait(Type);
}

Register Translator::self() {
  if (!CapturedThis)
    return FirstArgument;
  const Register Held = Code.field(FirstArgument, "@this");
  return CapturedThis->getType()->isPointerType() ? Code.load(Held) : Held;
}

Register Translator::member(Register Object, const FieldDecl &Field) {
  const RecordDecl &Parent = *Field.getParent();
  // A smart pointer and a std::array are the one field that they have.
  if (const Shape Outer = Types.of(typeOf(Parent));
      Outer == Shape::ComPointer || Outer == Shape::Array)
    return Object;
  // An array may be another way to the pointers in its neighbour.
  if (Parent.isUnion())
    return llvm::any_of(Parent.fields(),
                        [&](const FieldDecl *Each) {
                          return Each->getType()->isArrayType() &&
                                 Types.matters(Each->getType()) &&
                                 !isApiStruct(withoutBounds(Each->getType()));
                        })
               ? Code.unknown()
               : Code.field(Object, "@union");
  if (Field.isAnonymousStructOrUnion() && !Field.getType()->isUnionType())
    return Object;
  // The parts of a pair, or of a closure, go by the name of what holds that.
  if (!Field.getIdentifier() || isStd(&Parent))
    return Code.field(Object,
                      Field.getIdentifier()
                          ? ("@" + Field.getName()).str()
                          : "@" + std::to_string(Field.getFieldIndex()));
  const Register Address = Code.field(Object, Field.getName());
  Instruction &New = Out.Code.back();
  New.Class = isApiStruct(&Parent) || !Types.mayPoint(Field.getType())
                  ? 1
                  : Names.storageOf(Field);
  New.Traits =
      isApiStruct(&Parent) ? Trait::Borrows : pointerTrait(Field.getType());
  return Address;
}

Register Translator::global(Name Key, Name Spelling, Trait Traits) {
  Instruction &New = Code.define(Op::Global);
  New.Number = int64_t(Key);
  New.Label = Spelling;
  New.Traits = Traits;
  return New.Dest;
}

/// Equal texts are at one address.
Register Translator::text(StringRef Bytes) {
  return global(hashOf(Bytes) ^ 1, 0, Trait::Internal);
}

static bool isEmptyByDefault(QualType Type, Shapes &Types) {
  Type = withoutBounds(Type);
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  return !Class || Types.isSmart(Type) || Types.of(Type) == Shape::Sequence ||
         (Class->hasDefinition() && Class->hasTrivialDefaultConstructor());
}

/// Whether a global with this initializer, if any, is all zero.
static bool isEmpty(const Expr *Init, Shapes &Types) {
  Init = Init ? Init->IgnoreParenCasts() : nullptr;
  if (const auto *List = dyn_cast_or_null<InitListExpr>(Init))
    return isEmpty(List->getArrayFiller(), Types) &&
           llvm::all_of(List->inits(),
                        [&](const Expr *Each) { return isEmpty(Each, Types); });
  if (const auto *Construct = dyn_cast_or_null<CXXConstructExpr>(Init))
    return !Construct->getNumArgs() &&
           isEmptyByDefault(Construct->getType(), Types);
  if (const auto *Number = dyn_cast_or_null<IntegerLiteral>(Init))
    return Number->getValue().isZero();
  return !Init ||
         isa<ImplicitValueInitExpr, CXXNullPtrLiteralExpr, GNUNullExpr>(Init);
}

static bool isConstant(const Expr &E, const ASTContext &Context) {
  const auto *Var =
      dyn_cast_or_null<VarDecl>(E.IgnoreParens()->getReferencedDeclOfCallee());
  return Var && isa<DeclRefExpr, MemberExpr>(E.IgnoreParens()) &&
         E.getType()->isIntegralOrEnumerationType() &&
         Var->isUsableInConstantExpressions(Context);
}

Register Translator::declared(const ValueDecl &D, const Expr &Use) {
  if (isa<EnumConstantDecl>(D))
    return folded(Use);
  if (const auto *Function = dyn_cast<FunctionDecl>(&D)) {
    if (Names.isFollowed(*Function))
      Code.emit(Op::Mention).Label = Names.keyOf(*Function);
    return Code.unknown();
  }
  // What is done through a pointer to a member is not followed.
  if (isa<FieldDecl>(D) && !Captures.contains(&D) &&
      Types.mayPoint(D.getType())) {
    touch(nameOf(&D), /*MayChange=*/true);
    Code.emit(Op::Gap).Traits = Trait::Pointer;
  }
  Register Address = NoRegister;
  bool IsIndirect = D.getType()->isReferenceType();
  const auto *Var = dyn_cast<VarDecl>(&D);
  if (const FieldDecl *Captured = Captures.lookup(&D)) {
    Address = Code.field(FirstArgument, nameOf(&D));
    IsIndirect = Captured->getType()->isReferenceType();
  } else if (const auto *Part = dyn_cast<BindingDecl>(&D);
             Part && !Locals.contains(&D)) {
    return Part->getBinding() ? value(Part->getBinding()) : Code.unknown();
  } else if (const auto Found = Locals.find(&D); Found != Locals.end()) {
    Instruction &New = Code.define(Op::Local);
    New.Index = Found->second;
    New.Label = hashOf(nameOf(&D));
    New.Traits = isa<ParmVarDecl>(D) ? Trait::Borrows : Trait::None;
    Address = New.Dest;
    IsIndirect |= isa<ParmVarDecl>(D) && !Types.isScalar(D.getType());
  } else if (Var && Var->hasGlobalStorage()) {
    Address = global(
        Names.keyOf(*Var), Names.spell(nameOf(Var)),
        pointerTrait(Var->getType()) |
            (Var->isExternallyVisible() ? Trait::None : Trait::Internal));
    // A constant that is passed by reference is read later.
    if (isConstant(Use, Context))
      Code.emit(Op::Store, Address, folded(Use));
    // A static local is made once, to be kept.
    if (Types.mayPoint(Var->getType()) && !Var->isStaticLocal()) {
      Out.Code.back().Class = Names.storageOf(*Var);
      if (Var->hasDefinition() ? isEmpty(Var->getAnyInitializer(), Types)
                               : isEmptyByDefault(Var->getType(), Types))
        Out.Code.back().Traits |= Trait::Empty;
    }
  } else {
    return Code.unknown();
  }
  return IsIndirect ? Code.load(Address) : Address;
}

Register Translator::conversion(const CastExpr &E) {
  const Expr &From = *E.getSubExpr();
  switch (E.getCastKind()) {
  case CK_LValueToRValue: {
    // C has no constants of its own, but Clang can still evaluate them.
    if (isConstant(From, Context) ||
        (!Context.getLangOpts().CPlusPlus && isa<DeclRefExpr>(From) &&
         From.getType().isConstQualified() && E.isEvaluatable(Context)))
      return folded(E);
    const Register Address = value(&From);
    Code.Here = From.getExprLoc();
    return Code.load(Address);
  }
  case CK_ArrayToPointerDecay:
    return Code.first(value(&From));
  case CK_PointerToIntegral: {
    // Where a number goes is not followed.
    const Operand Pointer = operand(&From);
    if (Types.mayPoint(From.getType()))
      libraryCall({nullptr, "", std::nullopt, {Pointer}});
    return Pointer.Value;
  }
  case CK_BitCast:
    if (!castToArray(E))
      return value(&From);
    libraryCall({nullptr, "", std::nullopt, {operand(&From)}});
    return Code.unknown();
  case CK_BaseToDerived: {
    // What the SDK seemed to have made is the user's own, and may be anywhere.
    const Operand Pointer = operand(&From);
    if (Types.isSdkInterface(pointedInterface(From.getType())) &&
        !Types.isSdkInterface(pointedInterface(E.getType())))
      libraryCall({nullptr, "", std::nullopt, {Pointer}});
    return Pointer.Value;
  }
  case CK_NullToPointer:
    return Code.constant(0);
  case CK_IntegralToBoolean:
  case CK_PointerToBoolean: {
    const Register Number = value(&From);
    return Code.negate(Code.compare(Relation::Equal, Number, Code.constant(0),
                                    From.getType()->isUnsignedIntegerType()));
  }
  case CK_IntegralCast: {
    const Register Number = value(&From);
    return Context.getIntWidth(E.getType()) >
                       Context.getIntWidth(From.getType()) ||
                   Context.getIntWidth(E.getType()) >= 64
               ? Number
               : arithmetic(BO_Add, E.getType(), Number, Code.constant(0));
  }
  case CK_IntegralToFloating:
    // The machine must see that a fence's value goes where it is not followed.
    if (const Register Number = value(&From);
        Context.getIntWidth(From.getType()) == 64)
      Code.compute(Operator::Mul, Number, Number);
    return Code.unknown();
  case CK_Dynamic:
  case CK_FloatingToIntegral:
  case CK_FloatingToBoolean:
    value(&From);
    return Code.unknown();
  default:
    return value(&From);
  }
}

Register Translator::arithmetic(BinaryOperatorKind Which, QualType Type,
                                Register Left, Register Right) {
  static constexpr std::pair<BinaryOperatorKind, Operator> Operators[] = {
      {BO_Add, Operator::Add}, {BO_Sub, Operator::Sub}, {BO_Mul, Operator::Mul},
      {BO_Div, Operator::Div}, {BO_Rem, Operator::Rem}, {BO_And, Operator::And},
      {BO_Or, Operator::Or},   {BO_Xor, Operator::Xor}, {BO_Shl, Operator::Shl},
      {BO_Shr, Operator::Shr}};
  if ((Type->isPointerType() || isIterator(Type)) &&
      (Which == BO_Add || Which == BO_Sub))
    return Code.advance(
        Left, Which == BO_Add
                  ? Right
                  : Code.compute(Operator::Sub, Code.constant(0), Right));
  for (const auto &[Kind, Each] : Operators)
    if (Kind == Which && Type->isIntegralOrEnumerationType())
      return Code.compute(Each, Left, Right, Context.getIntWidth(Type),
                          Type->isUnsignedIntegerOrEnumerationType());
  return Code.unknown();
}

Register Translator::unary(const UnaryOperator &E) {
  const QualType Type = E.getType();
  const Register Inner = value(E.getSubExpr());
  switch (E.getOpcode()) {
  case UO_LNot:
    return Code.negate(Inner);
  case UO_Minus:
    return arithmetic(BO_Sub, Type, Code.constant(0), Inner);
  case UO_Not:
    return arithmetic(BO_Xor, Type, Inner, Code.constant(-1));
  case UO_AddrOf:
    // To follow a reference shows that it is not null.
    if (const auto *Ref = dyn_cast<DeclRefExpr>(E.getSubExpr()->IgnoreParens());
        Ref && Ref->getDecl()->getType()->isReferenceType())
      Code.first(Inner);
    break;
  default:
    break;
  }
  if (!E.isIncrementDecrementOp())
    return Inner;
  const Register Old = Code.load(Inner);
  const Register New = arithmetic(E.isIncrementOp() ? BO_Add : BO_Sub, Type,
                                  Old, Code.constant(1));
  store(Inner, New, Type);
  return E.isPostfix() ? Old : E.isGLValue() ? Inner : New;
}

Register Translator::binary(const BinaryOperator &E) {
  const Expr &Left = *E.getLHS(), &Right = *E.getRHS();
  if (E.isCommaOp()) {
    value(&Left);
    return value(&Right);
  }
  if (E.isLogicalOp()) {
    const Register Result = Code.newRegister();
    choose(
        E, [&] { Code.copy(Result, Code.constant(1)); },
        [&] { Code.copy(Result, Code.constant(0)); });
    return Result;
  }
  if (E.isAssignmentOp()) {
    const Operand From = operand(&Right);
    const Register To = value(&Left);
    Code.Here = E.getOperatorLoc();
    if (!Types.isScalar(Left.getType())) {
      assign(To, Left.getType(), From);
      return To;
    }
    const Register New =
        E.isCompoundAssignmentOp()
            ? arithmetic(
                  BinaryOperator::getOpForCompoundAssignment(E.getOpcode()),
                  Left.getType(), Code.load(To), From.Value)
            : From.Value;
    store(To, New, Left.getType());
    return E.isGLValue() ? To : New;
  }
  Register A = value(&Left), B = value(&Right);
  // It may be any field of the object.
  if (E.isPtrMemOp() && Types.mayPoint(E.getType()))
    return libraryCall({nullptr, "", Operand{A, Left.getType(), true}});
  if (E.isRelationalOp() || E.isEqualityOp())
    return Left.getType()->isFloatingType()
               ? Code.unknown()
               : comparison(E.getOpcode(), A, B,
                            Left.getType()->isUnsignedIntegerType());
  if (E.getOpcode() == BO_Add && Right.getType()->isPointerType())
    std::swap(A, B);
  return arithmetic(E.getOpcode(), E.getType(), A, B);
}

Register Translator::memberAccess(const MemberExpr &E) {
  const auto *Field = dyn_cast<FieldDecl>(E.getMemberDecl());
  if (!Field)
    return declared(*E.getMemberDecl(), E);
  const Register Address = member(value(E.getBase()), *Field);
  return Field->getType()->isReferenceType() ||
                 (E.isPRValue() && Types.isScalar(E.getType()))
             ? Code.load(Address)
             : Address;
}

Register Translator::choice(const ConditionalOperator &E) {
  const Register Result = Code.newRegister();
  choose(
      *E.getCond(), [&] { Code.copy(Result, value(E.getTrueExpr())); },
      [&] { Code.copy(Result, value(E.getFalseExpr())); });
  return Result;
}

Register Translator::constructedScalar(const CXXConstructExpr &E) {
  if (isString(E.getType()) && !E.getNumArgs())
    return Code.first(text(""));
  const bool HasOne =
      E.getNumArgs() == 1 ||
      (E.getNumArgs() > 1 && isa<CXXDefaultArgExpr>(E.getArg(1)));
  return HasOne ? scalar(operand(E.getArg(0))) : Code.unknown();
}

Register Translator::deletion(const CXXDeleteExpr &E) {
  const Register Block = value(E.getArgument());
  Code.Here = E.getExprLoc();
  const QualType Type = E.getDestroyedType();
  const Name Class = Names.classKey(Type);
  const bool RunsNothing = !Type.isNull() && !Type.isDestructedType() &&
                           (Type->isVoidType() || !Type->isIncompleteType());
  Instruction &New = Code.emit(RunsNothing ? Op::Free : Op::Delete, Block);
  New.Label = Class;
  // The parts of a derived class are skipped, and this class has none that
  // count.
  if (const auto *Static = Class ? Type->getAsCXXRecordDecl() : nullptr;
      Static && Static->hasDefinition() && Static->getDestructor() &&
      !Static->getDestructor()->isVirtual() && !Types.matters(Type))
    New.Traits = Trait::Borrows;
  return Block;
}

Register Translator::valueOfKind(const Expr &E) {
  if (const auto *Cast = dyn_cast<CastExpr>(&E))
    return conversion(*Cast);
  if (const auto *Call = dyn_cast<CallExpr>(&E))
    return call(*Call, NoRegister);
  if (const auto *Operation = dyn_cast<BinaryOperator>(&E))
    return binary(*Operation);
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(&E))
    return constructedScalar(*Construct);
  switch (E.getStmtClass()) {
  case Stmt::DeclRefExprClass:
    return declared(*cast<DeclRefExpr>(E).getDecl(), E);
  case Stmt::MemberExprClass:
    return memberAccess(cast<MemberExpr>(E));
  case Stmt::UnaryOperatorClass:
    return unary(cast<UnaryOperator>(E));
  case Stmt::ArraySubscriptExprClass: {
    const Expr &Array = *cast<ArraySubscriptExpr>(E).getBase();
    const Register Base = value(&Array);
    return Code.advance(Base, value(cast<ArraySubscriptExpr>(E).getIdx()),
                        fixedLength(Array.IgnoreParenImpCasts()->getType()));
  }
  case Stmt::ConditionalOperatorClass:
    return choice(cast<ConditionalOperator>(E));
  case Stmt::MaterializeTemporaryExprClass: {
    // One that a reference keeps alive belongs to the scope of that reference.
    const auto &Temporary = cast<MaterializeTemporaryExpr>(E);
    const Register Address =
        Code.declare("", Code.Depth - (Temporary.getExtendingDecl() ? 1 : 0))
            .Dest;
    initialize(Temporary.getSubExpr(), Address, E.getType());
    return Address;
  }
  case Stmt::CompoundLiteralExprClass: {
    const Register Address = Code.declare("", Code.Depth - 1).Dest;
    initialize(cast<CompoundLiteralExpr>(E).getInitializer(), Address,
               E.getType());
    return E.isGLValue() ? Address : Code.load(Address);
  }
  case Stmt::InitListExprClass:
    return cast<InitListExpr>(E).getNumInits()
               ? value(cast<InitListExpr>(E).getInit(0))
               : Code.constant(0);
  case Stmt::StringLiteralClass:
    return text(cast<StringLiteral>(E).getBytes());
  case Stmt::CXXNewExprClass:
    return allocation(cast<CXXNewExpr>(E));
  case Stmt::CXXDeleteExprClass:
    return deletion(cast<CXXDeleteExpr>(E));
  case Stmt::CXXThisExprClass:
    return self();
  case Stmt::CXXNullPtrLiteralExprClass:
  case Stmt::GNUNullExprClass:
  case Stmt::ImplicitValueInitExprClass:
  case Stmt::CXXScalarValueInitExprClass:
    return Code.constant(0);
  case Stmt::CXXThrowExprClass:
    // With no exception to throw again, it ends the program.
    Code.emit(cast<CXXThrowExpr>(E).getSubExpr() || Out.Catches ? Op::Throw
                                                                : Op::Stop);
    return Code.unknown();
  default:
    HasFailed |=
        isa<StmtExpr, CoroutineSuspendExpr, BinaryConditionalOperator>(E);
    return folded(E);
  }
}

const Expr *unwrapped(const Expr &E) {
  if (const auto *Parens = dyn_cast<ParenExpr>(&E))
    return Parens->getSubExpr();
  if (const auto *Full = dyn_cast<FullExpr>(&E))
    return Full->getSubExpr();
  if (const auto *Bound = dyn_cast<CXXBindTemporaryExpr>(&E))
    return Bound->getSubExpr();
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(&E))
    return Default->getExpr();
  if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(&E))
    return Default->getExpr();
  if (const auto *Rewritten = dyn_cast<CXXRewrittenBinaryOperator>(&E))
    return Rewritten->getSemanticForm();
  if (const auto *Given = dyn_cast<SubstNonTypeTemplateParmExpr>(&E))
    return Given->getReplacement();
  return nullptr;
}

Register Translator::value(const Expr *E) {
  const llvm::SaveAndRestore Deeper(Nesting, Nesting + 1);
  HasFailed |= Nesting > MaxNesting;
  if (!E || HasFailed || E->getType().isNull())
    return Code.unknown();
  if (E->isPRValue() && !Types.isScalar(E->getType())) {
    const Register Address = Code.temporary();
    initialize(E, Address, E->getType());
    return Address;
  }
  if (isBroken(*E))
    return Code.unknown();
  if (const Expr *Inner = unwrapped(*E))
    return value(Inner);
  return valueOfKind(*E);
}

bool Translator::isBroken(const Expr &E) {
  gaps(&E, FunctionGaps::Before);
  if (gaps(&E, FunctionGaps::Instead))
    return true;
  // An error that no gap accounts for leaves the rest in doubt.
  HasFailed |= isa<RecoveryExpr>(E) || E.isTypeDependent();
  return HasFailed;
}

} // namespace clang::tidy::d3d12::vm
