// Objects in a driver, from construction to destruction.

#include "checks/lowering/Lowering.h"
#include "checks/model/SmartPointers.h"
#include "checks/model/Types.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::d3d12 {

static constexpr uint64_t MaxElements = 16;

/// The object that \p Use is a way into, or a test or reset of.
static const Expr *objectOf(const Stmt &Use, bool IsPointer) {
  if (const auto *Member = dyn_cast<MemberExpr>(&Use))
    return !IsPointer || isa<CXXConversionDecl>(Member->getMemberDecl()) ||
                   nameOf(Member->getMemberDecl()) == "reset"
               ? Member->getBase()
               : nullptr;
  if (const auto *Call = dyn_cast<CXXOperatorCallExpr>(&Use))
    return IsPointer && Call->getOperator() == OO_Arrow ? Call->getArg(0)
                                                        : nullptr;
  const auto *Address = dyn_cast<UnaryOperator>(&Use);
  return !IsPointer && Address ? Address->getSubExpr() : nullptr;
}

/// Whether \p Var is never copied, moved or captured.
static bool staysInPlace(const VarDecl &Var, const Stmt *Body, bool IsPointer) {
  auto IsVar = [&](const Stmt *S) {
    const auto *E = dyn_cast_or_null<Expr>(S);
    const auto *Ref =
        dyn_cast_or_null<DeclRefExpr>(E ? E->IgnoreParenImpCasts() : nullptr);
    return Ref && Ref->getDecl() == &Var;
  };
  for (SmallVector<const Stmt *> Pending{Body}; !Pending.empty();) {
    const Stmt *S = Pending.pop_back_val();
    const auto *Call = dyn_cast<CallExpr>(S);
    const bool TakesReferences = Call && !IsPointer &&
                                 !isa<CXXOperatorCallExpr>(S) &&
                                 !isStd(Call->getDirectCallee());
    for (const Stmt *Child : S->children())
      if (!IsVar(Child)) {
        if (Child)
          Pending.push_back(Child);
      } else if (!TakesReferences && Child != objectOf(*S, IsPointer)) {
        return false;
      }
  }
  return true;
}

/// The class that \p Init is a std::make_unique of.
static QualType madeUnique(const CallExpr *Init) {
  const FunctionDecl *Callee = Init ? Init->getDirectCallee() : nullptr;
  return isStd(Callee) && nameOf(Callee) == "make_unique"
             ? Callee->getTemplateSpecializationArgs()->get(0).getAsType()
             : QualType();
}

/// Null if there is none, or more than one.
static const CXXConstructorDecl *constructorFor(QualType Type,
                                                size_t Arguments) {
  const CXXConstructorDecl *Found = nullptr;
  for (const CXXConstructorDecl *Each : Type->getAsCXXRecordDecl()->ctors())
    if (Each->getNumParams() == Arguments && !Each->isCopyOrMoveConstructor() &&
        std::exchange(Found, Each))
      return nullptr;
  return Found;
}

bool Lowering::declareObject(const VarDecl &Var) {
  const Expr *Init = Var.getInit();
  const auto *Maker = dyn_cast_or_null<CallExpr>(
      Init ? Init->IgnoreUnlessSpelledInSource() : nullptr);
  const QualType Made = madeUnique(Maker);
  const bool IsPointer = !Made.isNull();
  const QualType Type = IsPointer ? Made : Var.getType();
  if (!Var.hasLocalStorage() || !isHolderClass(Type) ||
      Var.hasAttr<CleanupAttr>() ||
      (IsPointer &&
       !Context.hasSameUnqualifiedType(Var.getType(), Maker->getType())) ||
      !staysInPlace(Var, function().getBody(), IsPointer))
    return false;
  Out.NeedsDriver = true;
  if (!Out.IsDriver)
    return false;

  pushLocal(Context.IntTy);
  const uint32_t Own = Scope;
  const CellId Named = Where.declare(Var, depthOf(Scope));
  const CellId Id = IsPointer ? Where.deref(Named) : Named;
  const Site S{Init, nullptr, Var.getLocation()};
  if (IsPointer)
    Build.emit(Fact::set(Named, Range::exactly(1)), S);
  Where[Id].Type = Type;
  Where.track(Id, depthOf(Scope));
  Build.emit({Op::Declare, Id}, S, GraphBuilder::Parts);
  if (!IsPointer && Init) {
    initialize(Id, Init, S);
  } else if (IsPointer && Maker->getNumArgs() == 0) {
    constructByDefault(Id, Type, S.Loc);
  } else if (IsPointer) {
    const FunctionDecl *Constructor =
        bodyToInline(constructorFor(Type, Maker->getNumArgs()));
    SmallVector<Operand> Args;
    for (const Expr *Each : Maker->arguments())
      Args.push_back(value(Each));
    if (Constructor) {
      inlineBody(*Constructor, Id, Args, S.Loc);
    } else {
      for (const Operand &Arg : Args)
        stash(NoId, Arg, Maker);
      reach(Id, Maker);
    }
  }
  endTemporaries(std::exchange(HasTemporaries, false), Init);
  // Only a whole object is destroyed.
  Locals[Own].Noisy = Own;
  Locals[Own].Object = Id;
  Locals[Own].Pointer = IsPointer ? Named : NoId;
  return true;
}

bool Lowering::construct(CellId Id, const CXXConstructExpr &E) {
  const CXXConstructorDecl *Constructor = E.getConstructor();
  if (!Where[Id].Tracked || !holdsInterfaces(E.getType()) ||
      isStd(Constructor) || isSmartPointer(withoutBounds(E.getType())) ||
      Constructor->isTrivial())
    return false;
  if (E.requiresZeroInitialization())
    Build.emit(Fact::set(Id, Range::zero(), Implicit), {&E},
               GraphBuilder::Parts);
  if (E.getType()->isArrayType()) {
    constructByDefault(Id, E.getType(), E.getLocation());
    return true;
  }
  CallInfo C = describe(E);
  C.This = Id;
  const FunctionDecl *Body = bodyToInline(Constructor);
  if (Body && C.Args.size() == Body->getNumParams()) {
    inlineBody(*Body, Id, C.Args, E.getLocation());
  } else {
    loseSightOfArguments(C);
    conventionalCall(C);
    reach(Id, &E);
  }
  return true;
}

/// Calls \p Visit for the elements of an array, or for the bases and then the
/// fields of a class. False if there are too many.
static bool forEachPart(Places &Where, CellId Id, QualType Type,
                        llvm::function_ref<void(CellId, QualType)> Visit) {
  if (const std::optional<uint64_t> Length = fixedLength(Type)) {
    for (uint64_t Index = 0; *Length <= MaxElements && Index != *Length;
         ++Index)
      Visit(Where.child(Id, {Step::Index, nullptr, int64_t(Index)}),
            elementType(Type));
    return *Length <= MaxElements;
  }
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  for (const CXXBaseSpecifier &Base : Class->bases())
    Visit(Id, Base.getType());
  for (const FieldDecl *Field : Class->fields())
    if (!Field->getType()->isReferenceType())
      Visit(Where.field(Id, *Field), Field->getType());
  return true;
}

/// Whether the code of constructors and destructors decides what \p Type holds.
static bool hasLife(QualType Type) {
  while (fixedLength(Type))
    Type = elementType(Type);
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  return Class && Class->hasDefinition() && !isStd(Class) &&
         !Class->isUnion() && !isSmartPointer(Type) && holdsInterfaces(Type);
}

void Lowering::constructByDefault(CellId Id, QualType Type,
                                  SourceLocation Loc) {
  if (!hasLife(Type))
    return;
  const CXXConstructorDecl *Constructor =
      fixedLength(Type) ? nullptr : constructorFor(Type, 0);
  if (Constructor && Constructor->isUserProvided()) {
    if (const FunctionDecl *Body = bodyToInline(Constructor))
      inlineBody(*Body, Id, {}, Loc);
    else
      reach(Id, nullptr);
    return;
  }
  const llvm::SaveAndRestore OuterThis(Where.This, Id);
  const bool Done =
      forEachPart(Where, Id, Type, [&](CellId Part, QualType Its) {
        const FieldDecl *Field = Part == Id ? nullptr : Where[Part].How.Member;
        if (Field && Field->getInClassInitializer())
          initialize(Part, Field->getInClassInitializer(),
                     {Field->getInClassInitializer()});
        else if (hasLife(Its))
          constructByDefault(Part, Its, Loc);
        else if (!isSmartPointer(withoutBounds(Its)))
          Build.emit({Op::Forget, Part, NoId, Implicit},
                     {nullptr, nullptr, Loc}, GraphBuilder::Parts);
      });
  if (!Done)
    change(Id, nullptr);
}

void Lowering::destroy(CellId Id, QualType Type, SourceLocation Loc) {
  if (!Type.isDestructedType() || !hasLife(Type)) {
    // What is destroyed out of sight may have been given the owner's pointers.
    if (!isQuietToDestroy(Type) && holdsInterfaces(Type))
      reach(Id, nullptr);
    if (hasOwnDestructor(Type) && !isQuietToDestroy(Type))
      emit(Op::Wait, NoId, {nullptr, nullptr, Loc}, Perhaps);
    return;
  }
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  const CXXDestructorDecl *Destructor =
      Class ? Class->getDestructor() : nullptr;
  if (Destructor && Destructor->isUserProvided() && !isStd(Class)) {
    const FunctionDecl *Body = bodyToInline(Destructor);
    if (!Body) {
      Out.Unsupported =
          Id == Out.Owner ? Out.Function.getBody() : Out.Unsupported;
      return reach(Id, nullptr);
    }
    inlineBody(*Body, Id, {}, Loc);
  }
  SmallVector<std::pair<CellId, QualType>> Parts;
  if (!forEachPart(Where, Id, Type, [&](CellId Part, QualType Its) {
        Parts.emplace_back(Part, Its);
      }))
    reach(Id, nullptr);
  for (auto [Part, Its] : llvm::reverse(Parts))
    destroy(Part, Its, Loc);
}

void Lowering::destroyLocal(uint32_t Id, SourceLocation Loc) {
  const Local L = Locals[Id];
  // A destructor that throws ends the program.
  const llvm::SaveAndRestore NoHandlers(Handlers, {});
  fork(L.Pointer == NoId ? 1 : 2, [&](unsigned IsEmpty) {
    if (L.Pointer != NoId)
      assume({L.Pointer}, IsEmpty ? Range::zero() : Range::nonZero(),
             {nullptr, nullptr, Loc});
    if (!IsEmpty)
      destroy(L.Object, Where[L.Object].Type, Loc);
  });
}

std::optional<Operand> Lowering::resetCall(const CallInfo &C) {
  if (!Out.IsDriver || !isStd(C.Callee) || C.This == NoId)
    return std::nullopt;
  const auto Own = llvm::find_if(
      Locals, [&](const Local &L) { return L.Pointer == C.This; });
  if (Own == Locals.end())
    return std::nullopt;
  if (isa<CXXConversionDecl>(C.Callee))
    return Operand{C.This};
  if (C.Name != "reset" || !C.Args[0].Value.isZero())
    return std::nullopt;
  const CellId Object = Own->Object;
  destroyLocal(Own - Locals.begin(), C.Call->getExprLoc());
  Build.emit({Op::Destroy, Object}, {C.Call}, GraphBuilder::Parts);
  Build.emit(Fact::set(C.This, Range::zero()), {C.Call});
  return Operand();
}

/// An object from `new` that holds references is itself a resource.
Operand Lowering::creation(const CXXNewExpr &E) {
  const Operand Unknown = opaque(E);
  const CXXConstructExpr *Construct = E.getConstructExpr();
  if (E.isArray() || E.getNumPlacementArgs() ||
      !isHolderClass(E.getAllocatedType()) ||
      !E.getAllocatedType().isDestructedType())
    return Unknown;
  // Its constructor may give it to a parent.
  const CXXConstructorDecl *Constructor =
      Construct ? Construct->getConstructor() : nullptr;
  if (Constructor && !Constructor->isTrivial()) {
    const Summary *Known =
        Constructor->hasBody() ? Callees.summaryOf(*Constructor) : nullptr;
    const bool HasBases = Constructor->getParent()->getNumBases();
    if (!Known || HasBases ||
        llvm::any_of(Known->Reaches, [](const PortPath &Path) {
          return Path.Root == PortPath::This && Path.Steps.empty();
        }))
      return Unknown;
  }
  Out.NeedsDriver = true;
  if (!Out.IsDriver)
    return Unknown;
  const CellId Pointer = temporary(E.getType(), "new");
  emit(Op::Acquire, Pointer, {&E}, IsHandle | IsHolder);
  return {Pointer, &E};
}

} // namespace clang::tidy::d3d12
