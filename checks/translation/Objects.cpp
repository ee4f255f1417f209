// Making objects of classes and arrays.

#include "checks/translation/Translator.h"
#include "llvm/Support/SaveAndRestore.h"
#include <set>

namespace clang::tidy::d3d12::vm {

/// The elements of an array past these are left unknown.
static constexpr uint64_t MaxElements = 16;

void Translator::become(Register Address, QualType Type) {
  const auto *Class = Type->getAsCXXRecordDecl();
  if (!Class || !Class->hasDefinition() ||
      (Class->hasTrivialDestructor() && !Class->isPolymorphic()))
    return;
  if (const Name Key = Names.classKey(Type)) {
    Instruction &New = Code.emit(Op::Become, Address);
    New.Label = Key;
    New.Traits = Loops ? Trait::InLoop : Trait::None;
  }
}

/// Gives it a smart pointer for each class of its elements. Once the elements
/// are not known, that stands for their destructors.
void Translator::markParts(Register Container, QualType Type) {
  std::vector<Name> Parts;
  if (Types.reachesQueue(Type))
    Names.addParts(Type, Parts);
  for (const Name Key : std::set(Parts.begin(), Parts.end()))
    Code.emit(Op::Smart, Code.field(Container, "@" + std::to_string(Key)))
        .Label = Key;
}

void Translator::assign(Register Address, QualType Type, const Operand &From) {
  if (Types.isScalar(Type))
    return store(Address, scalar(From), Type);
  if (Types.isSmart(Type))
    return assignSmart({Address, Type, true}, From, nullptr);
  // Both copies of a handle that is not known are to have the same symbol.
  if (const StringRef Name = nameOf(Type->getAsRecordDecl());
      Name.ends_with("PU_DESCRIPTOR_HANDLE"))
    Code.load(Code.field(From.Value, "ptr"));
  Code.emit(Op::Assign, Address, From.Value).Traits =
      (From.IsMoved ? Trait::Move : Trait::None) |
      (Types.mayPoint(Type) && !hasOwnCopy(Type) ? Trait::Memberwise
                                                 : Trait::None) |
      (Types.matters(Type) && !isApiStruct(Type) ? Trait::Holds : Trait::None);
}

void Translator::initialize(const Expr *E, Register Address, QualType Type) {
  if (Type->isReferenceType() || Types.isScalar(Type))
    return store(Address, value(E), Type);
  const llvm::SaveAndRestore Deeper(Nesting, Nesting + 1);
  HasFailed |= Nesting > MaxNesting;
  if (!E || (!E->isGLValue() && isBroken(*E)))
    return;
  const auto *Cast = dyn_cast<CastExpr>(E);
  if (E->isGLValue()) {
    construct(Type, Address, operand(E));
  } else if (const Expr *Inner = Cast ? Cast->getSubExpr() : unwrapped(*E)) {
    if (Types.isScalar(Inner->getType()))
      value(Inner);
    else
      initialize(Inner, Address, Type);
  } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(E)) {
    construction(*Construct, Address, /*IsBase=*/false);
  } else if (const auto *Call = dyn_cast<CallExpr>(E)) {
    call(*Call, Address);
  } else if (const auto *List = dyn_cast<InitListExpr>(E)) {
    initializeList(*List, Address);
  } else if (const auto *Lambda = dyn_cast<LambdaExpr>(E)) {
    closure(*Lambda, Address);
  } else if (const auto *Choice = dyn_cast<ConditionalOperator>(E)) {
    choose(
        *Choice->getCond(),
        [&] { initialize(Choice->getTrueExpr(), Address, Type); },
        [&] { initialize(Choice->getFalseExpr(), Address, Type); });
  } else if (const auto *Items = dyn_cast<CXXStdInitializerListExpr>(E)) {
    const Expr &Array = *Items->getSubExpr();
    const Register First = Code.first(value(&Array));
    setSlice({Address, Type, true}, First, length({First, Array.getType()}));
  } else if (const auto *Literal = dyn_cast<CompoundLiteralExpr>(E)) {
    initialize(Literal->getInitializer(), Address, Type);
  } else if (isa<ImplicitValueInitExpr>(E)) {
    Code.emit(Op::Zero, Address);
  } else if (isa<BinaryOperator, MemberExpr>(E)) {
    construct(Type, Address, Operand{valueOfKind(*E), Type, true});
  } else if (isa<CXXThrowExpr>(E)) {
    Code.emit(Op::Throw);
  } else {
    HasFailed |= Types.matters(Type);
  }
}

void Translator::initializeList(const InitListExpr &List, Register Address) {
  const QualType Type = List.getType();
  if (List.isTransparent())
    return initialize(List.getInit(0), Address, Type);
  Code.emit(Op::Zero, Address);
  ArrayRef<Expr *> Inits = List.inits();
  auto Part = [&](const Expr *Init, llvm::function_ref<Register()> Where) {
    const llvm::SaveAndRestore Registers(Code.Free);
    if (Init && !isa<ImplicitValueInitExpr, NoInitExpr>(Init))
      initialize(Init, Where(),
                 Init->isGLValue() ? Context.getLValueReferenceType(Type)
                                   : Init->getType());
  };
  if (Type->isArrayType()) {
    const bool Matters = Types.matters(Type);
    const uint64_t Length = std::max<uint64_t>(
        Inits.size(), std::min(fixedLength(Type).value_or(0), MaxElements));
    if (!Matters && Inits.size() > MaxElements)
      return (void)libraryCall({nullptr, "", Operand{Address, Type, true}});
    for (uint64_t Index = 0; Index != Length; ++Index)
      Part(Index < Inits.size() ? Inits[Index] : List.getArrayFiller(), [&] {
        return Code.advance(Code.first(Address), Code.constant(Index));
      });
    return;
  }
  const RecordDecl *Record = Type->getAsRecordDecl();
  if (const auto *Class = dyn_cast_or_null<CXXRecordDecl>(Record))
    for (size_t Left = Class->getNumBases(); Left && !Inits.empty(); --Left) {
      Part(Inits.front(), [&] { return Address; });
      Inits = Inits.drop_front();
    }
  if (const FieldDecl *Only = List.getInitializedFieldInUnion();
      Only && !Inits.empty())
    Part(Inits.front(), [&] { return member(Address, *Only); });
  else if (Record && !Record->isUnion())
    for (const FieldDecl *Field : Record->fields())
      if (!Field->isUnnamedBitField() && !Inits.empty()) {
        Part(Inits.front(), [&] { return member(Address, *Field); });
        Inits = Inits.drop_front();
      }
  become(Address, Type);
}

void Translator::closure(const LambdaExpr &E, Register Address) {
  for (const auto &[Capture, Init, Field] :
       llvm::zip(E.captures(), E.capture_inits(), E.getLambdaClass()->fields()))
    if (Init && !Capture.capturesVLAType())
      initialize(Init,
                 Code.field(Address, Capture.capturesThis()
                                         ? "@this"
                                         : nameOf(Capture.getCapturedVar())),
                 Field->getType());
}

void Translator::construction(const CXXConstructExpr &E, Register Address,
                              bool IsBase) {
  const QualType Type = E.getType();
  const Expr *First = E.getNumArgs() ? E.getArg(0)->IgnoreImplicit() : nullptr;
  if (E.isElidable() && First->isPRValue() &&
      Context.hasSameUnqualifiedType(First->getType(), Type))
    return initialize(First, Address, Type);
  if (E.requiresZeroInitialization() && !IsBase)
    Code.emit(Op::Zero, Address);
  const auto *Items = dyn_cast_or_null<CXXStdInitializerListExpr>(First);
  const auto *List =
      Items ? dyn_cast<InitListExpr>(Items->getSubExpr()->IgnoreImplicit())
            : nullptr;
  if (List && Types.of(Type) == Shape::Sequence && !isOptional(Type) &&
      !isKeyed(Type) && List->getNumInits() <= MaxElements) {
    Code.emit(Op::Zero, Address);
    for (const Expr *Each : List->inits())
      append({Address, Type, true}, operand(Each));
    return;
  }
  SmallVector<Operand> Arguments;
  for (const Expr *Each : E.arguments())
    // A library's default arguments are allocators and the like.
    if (!isa<CXXDefaultArgExpr>(Each) || Names.isFollowed(*E.getConstructor()))
      Arguments.push_back(operand(Each));
  Code.Here = E.getLocation();
  construct(Type, Address, Arguments, E.getConstructor(), IsBase);
}

/// The constructor that a library would choose, if the number of arguments
/// tells.
static const CXXConstructorDecl *chooseConstructor(const CXXRecordDecl &Class,
                                                   size_t Count, bool Copies,
                                                   bool Moves) {
  SmallVector<const CXXConstructorDecl *, 2> Fitting;
  for (const CXXConstructorDecl *Each : Class.ctors()) {
    if (Each->isDeleted() || Each->isCopyOrMoveConstructor() != Copies ||
        Count < Each->getMinRequiredArguments() || Count > Each->getNumParams())
      continue;
    if (Copies && Each->isMoveConstructor() == Moves)
      return Each;
    Fitting.push_back(Each);
  }
  return Fitting.size() == 1 ? Fitting.front() : nullptr;
}

/// Of a pair or a tuple.
Register Translator::partOf(Register Whole, uint64_t Index) {
  return Code.field(Whole, Index == 0   ? "@first"
                           : Index == 1 ? "@second"
                                        : "@" + std::to_string(Index));
}

void Translator::constructRecord(QualType Type, Register Address,
                                 ArrayRef<Operand> Arguments,
                                 const CXXConstructorDecl *Constructor) {
  const auto *Class = Type->getAsCXXRecordDecl();
  const bool Copies = Arguments.size() == 1 &&
                      Context.hasSameUnqualifiedType(Arguments[0].Type, Type);
  if (Class && !Constructor && Class->hasDefinition() && !isStd(Class))
    Constructor = chooseConstructor(*Class, Arguments.size(), Copies,
                                    Copies && Arguments[0].IsMoved);
  Invocation C{Constructor, "", Operand{Address, Type, true}};
  llvm::append_range(C.Arguments, Arguments);
  if (Constructor && Constructor->isUserProvided() &&
      Names.isFollowed(*Constructor)) {
    for (const ParmVarDecl *Each : Constructor->parameters()) {
      C.Parameters.push_back(Each->getType());
      if (C.Arguments.size() < C.Parameters.size())
        C.Arguments.push_back({Code.unknown(), Context.IntTy});
    }
    userCall(C);
  } else if (Copies) {
    assign(Address, Type, Arguments[0]);
  } else if (const SmallVector<QualType, 2> Parts = typeArguments(Type);
             isStd(Class) &&
             (Arguments.empty() ||
              (Arguments.size() > 1 && Arguments.size() == Parts.size()))) {
    for (const auto &[Index, Part] : llvm::enumerate(Parts))
      construct(Part, partOf(Address, Index),
                Arguments.empty() ? Arguments : Arguments[Index]);
  } else if (!Arguments.empty() || !Class || !Class->hasDefinition() ||
             Class->hasUserProvidedDefaultConstructor()) {
    libraryCall(C);
  } else if (!Class->hasTrivialDefaultConstructor()) {
    const Name Key = Names.defaultConstructor(*Class);
    Instruction &New = Code.emit(Op::Call);
    New.Label = Key;
    New.Arguments = {{Address, Argument::Writes}};
  }
}

void Translator::construct(QualType Type, Register Address,
                           ArrayRef<Operand> Arguments,
                           const CXXConstructorDecl *Constructor, bool IsBase) {
  const Operand Self{Address, Type, true};
  const bool Copies = Arguments.size() == 1 &&
                      Context.hasSameUnqualifiedType(Arguments[0].Type, Type);
  switch (Types.of(Type)) {
  case Shape::Scalar:
  case Shape::Atomic:
    return store(Address,
                 Arguments.empty()         ? Code.constant(0)
                 : Type->isReferenceType() ? Arguments[0].Value
                                           : scalar(Arguments[0]),
                 Type);
  case Shape::ComPointer:
  case Shape::Owner:
    Code.emit(Op::Zero, Address);
    if (!Arguments.empty())
      assignSmart(Self, Arguments, Constructor);
    return;
  case Shape::Record:
    // The class is known before the constructor runs, and again after the bases
    // and unseen code have had their say.
    if (!IsBase && !Copies)
      become(Address, Type);
    constructRecord(Type, Address, Arguments, Constructor);
    return IsBase ? void() : become(Address, Type);
  case Shape::Array:
    if (Copies)
      return assign(Address, Type, Arguments[0]);
    if (const QualType Element = elementType(Type); Types.isSmart(Element))
      Code.emit(Op::Zero, Address);
    else if (!Types.isScalar(Element) && Types.matters(Element))
      for (uint64_t Index = 0;
           Index != std::min(fixedLength(Type).value_or(0), MaxElements);
           ++Index) {
        const llvm::SaveAndRestore Registers(Code.Free);
        construct(Element,
                  Code.advance(Code.first(Address), Code.constant(Index)), {});
      }
    return;
  case Shape::Sequence:
    Code.emit(Op::Zero, Address);
    markParts(Address, Type);
    if (Copies)
      return assign(Address, Type, Arguments[0]);
    if (Arguments.empty())
      return;
    if (isOptional(Type) && !isOptional(Arguments[0].Type))
      return fillOptional(Self, Arguments);
    if (Arguments[0].Type->isIntegerType() && !isKeyed(Type))
      return resize(Self, scalar(Arguments[0]), Arguments.drop_front());
    break;
  case Shape::Function:
    Code.emit(Op::Zero, Address);
    if (Arguments.empty() || constructFunction(Self, Arguments[0]))
      return;
    break;
  case Shape::Slice:
    if (constructSlice(Self, Arguments))
      return;
    break;
  case Shape::Library:
    markParts(Address, Type);
    if (Arguments.empty())
      return;
  }
  libraryCall({Constructor, "", Self, SmallVector<Operand, 4>(Arguments)});
}

void Translator::constructParts(const CXXRecordDecl &Class,
                                const CXXConstructorDecl *Constructor) {
  auto Written = [&](const Expr *Init, auto Body) {
    fullExpression(*Init, Body);
  };
  if (Constructor) {
    for (const CXXCtorInitializer *Init : Constructor->inits())
      Written(Init->getInit(), [&] {
        const FieldDecl *Field = Init->getAnyMember();
        const auto *Base =
            dyn_cast<CXXConstructExpr>(Init->getInit()->IgnoreImplicit());
        Register Address = FirstArgument;
        if (const IndirectFieldDecl *Path = Init->getIndirectMember())
          for (const NamedDecl *Step : Path->chain())
            Address = member(Address, *cast<FieldDecl>(Step));
        else if (Field)
          Address = member(Address, *Field);
        if (Field)
          initialize(Init->getInit(), Address, Field->getType());
        else if (Base && !isBroken(*Init->getInit()))
          construction(*Base, Address, /*IsBase=*/true);
        else
          libraryCall({nullptr, "", Operand{Address, typeOf(Class), true}});
      });
    return;
  }
  for (const CXXBaseSpecifier &Base : Class.bases())
    if (!Types.isSdkInterface(Base.getType()->getAsRecordDecl()))
      construct(Base.getType(), FirstArgument, {}, nullptr, /*IsBase=*/true);
  for (const FieldDecl *Field : Class.fields()) {
    const llvm::SaveAndRestore Registers(Code.Free);
    if (const Expr *Init = Field->getInClassInitializer())
      Written(Init, [&] {
        initialize(Init, member(FirstArgument, *Field), Field->getType());
      });
    else if (!Types.isScalar(Field->getType()) && !Class.isUnion())
      construct(Field->getType(), member(FirstArgument, *Field), {});
  }
}

Register Translator::allocate(QualType Type, Register Given) {
  Instruction &New = Code.define(Op::Allocate, Given);
  New.Traits = Trait::New;
  if (Types.matters(Type) && !isApiStruct(Type))
    New.Traits |= Trait::Holds;
  if (isInterfacePointer(Context.getPointerType(Type)))
    New.Traits |= Trait::Counted;
  return New.Dest;
}

Register Translator::arrayAllocation(const CXXNewExpr &E) {
  const QualType Element = E.getAllocatedType();
  const Register Length = value(*E.getArraySize());
  Code.Here = E.getExprLoc();
  const Register Block = allocate(Element);
  Trait &Traits = Out.Code.back().Traits;
  Traits &= ~Trait::Counted;
  const CXXConstructExpr *Construct = E.getConstructExpr();
  if (Types.isSmart(Element) ||
      (Construct ? Construct->requiresZeroInitialization()
                 : E.hasInitializer()))
    Traits |= Trait::Empty;
  if (Types.isScalar(Element) || Types.isSmart(Element))
    return Block;
  const Register Built = Code.newRegister();
  Code.copy(Built, Code.constant(0));
  countUpTo(
      Length, [&] { return Built; },
      [&] {
        construct(Element, Code.advance(Block, Built), {});
        Code.copy(Built, Code.compute(Operator::Add, Built, Code.constant(1)));
      });
  return Block;
}

Register Translator::allocation(const CXXNewExpr &E) {
  const bool IsPlaced = E.getNumPlacementArgs() &&
                        E.getPlacementArg(0)->getType()->isPointerType();
  const auto *List = dyn_cast_or_null<InitListExpr>(E.getInitializer());
  if (const QualType Element = E.getAllocatedType();
      E.getArraySize() && !E.getNumPlacementArgs() &&
      (!List || !List->getNumInits()) &&
      !isa_and_nonnull<CXXMethodDecl>(E.getOperatorNew()) &&
      Types.matters(Element) && !isApiStruct(Element) &&
      !Element->isArrayType())
    return arrayAllocation(E);
  // Any other array, and what the user's allocator makes, is not followed.
  if (E.isArray() ||
      (E.getOperatorNew() &&
       !E.getOperatorNew()->isReplaceableGlobalAllocationFunction() &&
       !E.getOperatorNew()->isReservedGlobalPlacementOperator() &&
       E.getNumPlacementArgs())) {
    Invocation C;
    for (const Expr *Each : E.placement_arguments())
      C.Arguments.push_back(operand(Each));
    if (const CXXConstructExpr *Construct = E.getConstructExpr())
      for (const Expr *Each : Construct->arguments())
        C.Arguments.push_back(operand(Each));
    else if (E.getInitializer() && !E.isArray())
      C.Arguments.push_back(operand(E.getInitializer()));
    libraryCall(C);
    return Code.unknown();
  }
  const Register Given = IsPlaced ? value(E.getPlacementArg(0)) : NoRegister;
  Code.Here = E.getExprLoc();
  const Register Block = allocate(E.getAllocatedType(), Given);
  // The allocator of a class may clear the memory.
  if (isa_and_nonnull<CXXMethodDecl>(E.getOperatorNew()))
    Code.emit(Op::Zero, Block);
  if (E.getInitializer())
    initialize(E.getInitializer(), Block, E.getAllocatedType());
  return Block;
}

} // namespace clang::tidy::d3d12::vm
