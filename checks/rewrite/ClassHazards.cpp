// The classes that cannot have a member with a constructor and a destructor.

#include "checks/Compat.h"
#include "checks/model/Types.h"
#include "checks/rewrite/Hazards.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"

namespace clang::tidy::d3d12 {

/// A move that is defaulted copies a raw pointer too.
static bool copiesByMember(QualType Type) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  if (!Class || !Class->hasDefinition())
    return false;
  bool IsForbidden = false, IsDefaulted = false;
  for (const CXXConstructorDecl *Each : Class->ctors()) {
    if (!Each->isCopyOrMoveConstructor() || Each->isImplicit())
      continue;
    if (Each->isUserProvided())
      return false;
    (Each->isDeleted() ? IsForbidden : IsDefaulted) = true;
  }
  return IsDefaulted || !IsForbidden;
}

/// The types that \p Record has as parts, if it is a pair or the like.
static SmallVector<QualType, 2> partsOfStd(const RecordDecl &Record) {
  SmallVector<QualType, 2> Parts;
  const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(&Record);
  if (Class && isOneOf(nameOf(Class), {"pair", "tuple", "optional", "variant"}))
    for (const TemplateArgument &Each : Class->getTemplateArgs().asArray())
      for (const TemplateArgument &Part :
           Each.getKind() == TemplateArgument::Pack ? Each.pack_elements()
                                                    : ArrayRef(Each))
        Parts.push_back(Part.getAsType());
  return Parts;
}

/// Marks the class \p Type, and those that it holds by value.
void Hazards::mark(QualType Type, Reason Why, SourceLocation Loc) {
  if (Type.isNull())
    return;
  const RecordDecl *Record = innermostType(Type)->getAsRecordDecl();
  Record = Record ? Record->getDefinition() : nullptr;
  if (!Record)
    return;
  if (isStd(Record)) {
    for (const QualType Part : partsOfStd(*Record))
      if (Why != Reason::Copied || copiesByMember(innermostType(Part)))
        mark(Part, Why, Loc);
    return;
  }
  const bool IsNewlyAliased =
      (Why == Reason::Copied || Why == Reason::Union ||
       Why == Reason::AsArray) &&
      Unreleasable.try_emplace(Record, Hazard{Why, Loc}).second;
  if (!Found.try_emplace(Record, Hazard{Why, Loc}).second && !IsNewlyAliased)
    return;
  for (const FieldDecl *Field : Record->fields())
    mark(Field->getType(), Why, Loc);
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Record))
    for (const CXXBaseSpecifier &Base : Class->bases())
      mark(Base.getType(), Why, Loc);
}

void Hazards::noteObject(const ValueDecl &Object) {
  const QualType Type = Object.getType();
  const SourceLocation Loc = Object.getLocation();
  const auto *Var = dyn_cast<VarDecl>(&Object);
  if (!Var && cast<FieldDecl>(Object).getParent()->isUnion())
    mark(Type, Reason::Union, Loc);
  if (Var && Var->hasGlobalStorage() && !Unit.Opts.RewriteGlobals &&
      !hasOwnDestructor(withoutBounds(Type)))
    mark(Type, Reason::StaticObject, Loc);
  const auto *Function = dyn_cast<FunctionDecl>(Object.getDeclContext());
  if (isa<DecompositionDecl>(Object) || (Var && Var->isConstexpr()) ||
      (Function && Function->isConstexprSpecified() &&
       !Type->isReferenceType()))
    mark(Type.getNonReferenceType(), Reason::UnknownUse, Loc);
  if (Var && Var->hasLocalStorage() && !isa<ParmVarDecl>(Var) &&
      !Type->isScalarType() && !Type.isDestructedType())
    if (const std::optional<Hazard> Jump = jumpPast(*Var))
      mark(Type, Jump->Why, Jump->Loc);

  // What a system header's template does with its argument is not seen, so it
  // may copy it.
  const QualType Plain = withoutBounds(Type.getNonReferenceType());
  const auto *Template = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Plain->getAsRecordDecl());
  if (!Template ||
      !Unit.Source.SM.isInSystemHeader(
          Template->getSpecializedTemplate()->getLocation()) ||
      !elementType(Plain).isNull() ||
      nameOf(Template).contains_insensitive("ptr"))
    return;
  for (const TemplateArgument &Argument : Template->getTemplateArgs().asArray())
    if (Argument.getKind() == TemplateArgument::Type &&
        (!isStd(Template) || copiesByMember(Argument.getAsType())))
      mark(Argument.getAsType(), Reason::Copied, Loc);
}

/// Whether \p E helps to get the memory for a placement new, in the `new`
/// itself, in the statement before it, or in the result of an allocator.
bool Hazards::isForConstructor(const Expr &E) const {
  const Stmt *Above = Unit.Index.parentOf(&E);
  while (isa_and_nonnull<Expr>(Above) && !isa<CXXNewExpr>(Above))
    Above = Unit.Index.parentOf(Above);
  return isa_and_nonnull<CXXNewExpr>(Above) || Placements.contains(Above) ||
         (isa_and_nonnull<ReturnStmt>(Above) &&
          Allocators.contains(Unit.Index.parentOf(Above)));
}

/// Whether \p Callee only forwards an argument of type \p Given to the
/// constructor of some other class.
static bool isForAnotherClass(const FunctionDecl &Callee, QualType Given) {
  const TemplateArgumentList *Made = Callee.getTemplateSpecializationArgs();
  return Made && isOneOf(nameOf(&Callee), {"make_unique", "make_shared"}) &&
         Made->get(0).getAsType()->getAsRecordDecl() !=
             Given->getAsRecordDecl();
}

/// The aggregates that the standard library's \p Callee may build from its
/// arguments.
static SmallVector<QualType, 1> aggregatesMadeBy(const FunctionDecl &Callee) {
  SmallVector<QualType, 1> Made;
  const auto *Class =
      dyn_cast<ClassTemplateSpecializationDecl>(Callee.getDeclContext());
  const TemplateArgumentList *Types =
      Class ? &Class->getTemplateArgs()
            : Callee.getTemplateSpecializationArgs();
  if (Types && Callee.getASTContext().getLangOpts().CPlusPlus20 &&
      containsAny(nameOf(&Callee), {"emplace", "make_", "construct"}))
    for (const TemplateArgument &Each : Types->asArray())
      if (Each.getKind() == TemplateArgument::Type &&
          Each.getAsType()->isRecordType() &&
          !Each.getAsType()->isIncompleteType() &&
          Each.getAsType()->isAggregateType())
        Made.push_back(Each.getAsType());
  return Made;
}

/// The types that \p E asks about, if it is a trait such as is_trivial.
static SmallVector<QualType, 1> askedAbout(const Expr &E) {
  SmallVector<QualType, 1> Types;
  if (const auto *Trait = dyn_cast<TypeTraitExpr>(&E))
    for (const TypeSourceInfo *Argument : Trait->getArgs())
      Types.push_back(Argument->getType());
  const auto *Ref = dyn_cast<DeclRefExpr>(&E);
  if (!Ref || !isStd(Ref->getDecl()))
    return Types;
  const NamedDecl *Asker = Ref->getDecl();
  ArrayRef<TemplateArgument> Arguments;
  if (const auto *Short = dyn_cast<VarTemplateSpecializationDecl>(Asker)) {
    Arguments = Short->getTemplateArgs().asArray();
  } else if (const auto *Long =
                 dyn_cast_or_null<ClassTemplateSpecializationDecl>(
                     qualifyingClass(*Ref))) {
    Asker = Long;
    Arguments = Long->getTemplateArgs().asArray();
  }
  if (containsAny(nameOf(Asker),
                  {"trivial", "pod", "layout", "literal", "unique_object"}))
    for (const TemplateArgument &Argument : Arguments)
      if (Argument.getKind() == TemplateArgument::Type)
        Types.push_back(Argument.getAsType());
  return Types;
}

/// Whether \p E is in the `memset((void *)this, 0, sizeof *this)` that starts a
/// constructor, when every smart pointer is null. Compilers warn without the
/// cast.
bool Hazards::clearsNewObject(const Expr &E) const {
  const Stmt *S = &E;
  while (isa_and_nonnull<Expr>(Unit.Index.parentOf(S)))
    S = Unit.Index.parentOf(S);
  const auto *Call = dyn_cast<CallExpr>(S);
  if (calleeName(Call) != "memset" || Call->getNumArgs() != 3 ||
      Unit.Index.positionOf(S) != 0 ||
      !isa<ExplicitCastExpr>(Call->getArg(0)->IgnoreParenImpCasts()) ||
      !Call->getArg(1)->IgnoreParenCasts()->isNullPointerConstant(
          Unit.Context, Expr::NPC_ValueDependentIsNotNull))
    return false;
  const auto *Self = dyn_cast<CXXThisExpr>(Call->getArg(0)->IgnoreParenCasts());
  const CXXRecordDecl *Class =
      Self ? Self->getType()->getPointeeCXXRecordDecl() : nullptr;
  return Class &&
         llvm::any_of(Class->ctors(), [&](const CXXConstructorDecl *Each) {
           return Each->getBody() == Unit.Index.parentOf(S);
         });
}

static const Stmt *userOf(const Expr &E, const UnitIndex &Index) {
  const Stmt *Parent = Index.parentOf(&E);
  while (isa_and_nonnull<ParenExpr, CastExpr>(Parent))
    Parent = Index.parentOf(Parent);
  return Parent;
}

void Hazards::noteCast(const CastExpr &Cast) {
  // This is how C copies a struct.
  if (Cast.getCastKind() == CK_LValueToRValue)
    return mark(Cast.getType(), Reason::Copied, Cast.getExprLoc());
  const QualType To = Cast.getType()->getPointeeType();
  const QualType From = Cast.getSubExpr()->getType()->getPointeeType();
  if ((Cast.getCastKind() != CK_BitCast &&
       Cast.getCastKind() != CK_LValueBitCast) ||
      To.isNull() || From.isNull() || clearsNewObject(Cast))
    return;
  // Its fields are taken for an array.
  if (From->isRecordType() && isInterfacePointer(To))
    mark(From, Reason::AsArray, Cast.getExprLoc());
  // A trip through void *, as for a callback, touches no member.
  const StringRef Taker = calleeName(userOf(Cast, Unit.Index)),
                  Giver = calleeName(Cast.getSubExpr()->IgnoreParenCasts());
  // Memory may be freed once its destructor has been called.
  if (To->isVoidType() && Taker.contains_insensitive("free") &&
      Destroyed.contains(From->getAsRecordDecl()))
    return;
  if (From->isVoidType() && isForConstructor(Cast))
    return;
  // What needs no constructor today may be carved from any memory.
  const CXXRecordDecl *Class = To->getAsCXXRecordDecl();
  const bool MayBeCarved = From->isVoidType() && !Giver.empty() && Class &&
                           Class->hasDefinition() &&
                           Class->hasTrivialDefaultConstructor();
  if (MayBeCarved || (!To->isVoidType() && !From->isVoidType()) ||
      containsAny(To->isVoidType() ? Taker : Giver, {"mem", "alloc", "free"}))
    for (QualType Side : {To, From})
      mark(Side, Reason::RawMemory, Cast.getExprLoc());
  if (containsAny(Taker, {"memcpy", "memmove", "CopyMemory", "MoveMemory"}))
    mark(From, Reason::Copied, Cast.getExprLoc());
}

void Hazards::noteCall(const CallExpr &Call) {
  const SourceLocation Loc = Call.getExprLoc();
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (Callee && Allocators.contains(Callee->getBody()) &&
      !isForConstructor(Call))
    mark(Call.getType()->getPointeeType(), Reason::RawMemory, Loc);
  const bool Assigns = Callee && Callee->getOverloadedOperator() == OO_Equal;
  if (Assigns && (!Callee->isUserProvided() || isStd(Callee)))
    mark(Call.getType(), Reason::Copied, Loc);
  // A container that grows copies in balance. One that is given an element,
  // or an algorithm that is given a range, makes a second holder.
  if (!isStd(Callee) || isa<CXXOperatorCallExpr>(Call) ||
      isOneOf(nameOf(Callee), {"move", "forward", "size", "begin", "end",
                               "erase", "addressof"}))
    return;
  const ArrayRef<const Expr *> Arguments(Call.getArgs(), Call.getNumArgs());
  noteGiven(*Callee, Arguments, Loc);
  // Since C++20 the arguments, after a key or a position, may be its fields.
  if (llvm::any_of(Arguments, [](const Expr *Each) {
        return Each->getType()->isScalarType();
      }))
    for (const QualType Made : aggregatesMadeBy(*Callee))
      for (const size_t Skipped : {0, 1})
        noteAggregate(Made, Arguments.drop_front(Skipped));
}

void Hazards::noteGiven(const FunctionDecl &Callee,
                        ArrayRef<const Expr *> Arguments, SourceLocation Loc) {
  for (const Expr *Argument : Arguments) {
    QualType Type = Argument->getType();
    const auto *Iterator = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
        Type->getAsRecordDecl());
    if (nameOf(Iterator).contains("iterator") &&
        Iterator->getTemplateArgs()[0].getKind() == TemplateArgument::Type)
      Type = Iterator->getTemplateArgs()[0].getAsType();
    if (Type->isPointerType() && (Iterator || !isa<CXXMethodDecl>(Callee) ||
                                  isa<CXXConstructorDecl>(Callee)))
      Type = Type->getPointeeType();
    if (Argument->isLValue())
      Type = innermostType(Type);
    if (copiesByMember(Type) && !isForAnotherClass(Callee, Type))
      mark(Type, Reason::Copied, Loc);
  }
}

/// A function, a thread or the like keeps a copy of the objects that it is
/// given.
void Hazards::noteKept(const CXXConstructExpr &Keeper) {
  if (containsAny(nameOf(Keeper.getConstructor()->getParent()),
                  {"function", "thread", "any", "task", "optional", "pair",
                   "tuple", "variant"}))
    for (const Expr *Argument : Keeper.arguments())
      if (copiesByMember(Argument->getType()))
        mark(Argument->getType(), Reason::Copied, Keeper.getExprLoc());
}

void Hazards::noteAggregate(QualType Type, ArrayRef<const Expr *> Inits) {
  const RecordDecl *Record = Type->getAsRecordDecl();
  if (!Record || Record->isUnion())
    return;
  const auto *Class = dyn_cast<CXXRecordDecl>(Record);
  const size_t Bases =
      std::min<size_t>(Class ? Class->getNumBases() : 0, Inits.size());
  for (const auto &[Field, Init] :
       llvm::zip(Record->fields(), Inits.drop_front(Bases))) {
    if (!Init || !isRewritableType(Field->getType()) ||
        isa<ImplicitValueInitExpr, CXXDefaultInitExpr, CXXNullPtrLiteralExpr>(
            Init->IgnoreImplicit()) ||
        (isa<InitListExpr>(Init) && !cast<InitListExpr>(Init)->getNumInits()))
      continue;
    Found.try_emplace(Field, Hazard{Reason::Aggregate, Init->getExprLoc()});
    if (!isNull(Init, Unit.Context))
      Unreleasable.try_emplace(Field,
                               Hazard{Reason::Borrowed, Init->getExprLoc()});
  }
}

/// No object of a class with a smart pointer can be made at compile time.
static bool isInAssertion(const Expr &E, const UnitIndex &Index) {
  const Stmt *Whole = &E;
  while (isa_and_nonnull<Expr>(Index.parentOf(Whole)))
    Whole = Index.parentOf(Whole);
  return Index.Assertions.contains(Whole);
}

void Hazards::noteExpression(const Expr &E) {
  const SourceLocation Loc = E.getExprLoc();
  for (const QualType Type : askedAbout(E))
    mark(Type, Reason::RawMemory, Loc);
  if (E.getType()->isRecordType() && isInAssertion(E, Unit.Index))
    mark(E.getType(), Reason::UnknownUse, Loc);
  if (const auto *Cast = dyn_cast<CastExpr>(&E)) {
    noteCast(*Cast);
  } else if (const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(&E)) {
    const auto *Division =
        dyn_cast_or_null<BinaryOperator>(userOf(E, Unit.Index));
    if (Size->getKind() == UETT_SizeOf && !clearsNewObject(E) &&
        (!Division || Division->getOpcode() != BO_Div) && !isForConstructor(E))
      mark(Size->getTypeOfArgument(), Reason::RawMemory, Loc);
  } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(&E)) {
    const CXXConstructorDecl *Constructor = Construct->getConstructor();
    if (Constructor->isCopyOrMoveConstructor() &&
        (!Constructor->isUserProvided() ||
         (isStd(Constructor) && Constructor->isCopyConstructor())))
      mark(E.getType(), Reason::Copied, Loc);
    else if (isStd(Constructor) && !Constructor->isMoveConstructor() &&
             !elementType(E.getType()).isNull())
      noteGiven(*Constructor, {Construct->getArgs(), Construct->getNumArgs()},
                Loc);
    else if (isStd(Constructor))
      noteKept(*Construct);
  } else if (const auto *Call = dyn_cast<CallExpr>(&E)) {
    noteCall(*Call);
  } else if (const auto *List = dyn_cast<InitListExpr>(&E)) {
    noteAggregate(E.getType(), List->inits());
  } else if (const auto *Items = dyn_cast<CXXParenListInitExpr>(&E)) {
    noteAggregate(E.getType(), Items->getInitExprs());
  }
}

/// The declaration of `memory`, if \p E is `new (memory) T` straight after it.
static const Stmt *placementOf(const Expr &E, const UnitIndex &Index) {
  const auto *New = dyn_cast<CXXNewExpr>(&E);
  if (!New || New->getNumPlacementArgs() != 1 || New->isArray())
    return nullptr;
  const DeclStmt *Declared = Index.Statements.lookup(
      New->getPlacementArg(0)->IgnoreParenCasts()->getReferencedDeclOfCallee());
  const Stmt *Own = New;
  while (isa_and_nonnull<Expr, DeclStmt, ReturnStmt>(Index.parentOf(Own)))
    Own = Index.parentOf(Own);
  return Declared && Declared->isSingleDecl() &&
                 Index.parentOf(Declared) == Index.parentOf(Own) &&
                 Index.positionOf(Declared) + 1 == Index.positionOf(Own)
             ? Declared
             : nullptr;
}

/// The body of `Allocate`, if \p E is `new (Allocate<T>()) T`.
static const Stmt *allocatorOf(const Expr &E) {
  const auto *New = dyn_cast<CXXNewExpr>(&E);
  const auto *Call =
      New && New->getNumPlacementArgs() == 1 && !New->isArray()
          ? dyn_cast<CallExpr>(New->getPlacementArg(0)->IgnoreParenCasts())
          : nullptr;
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  // Other files instantiate a template for themselves, and so judge their
  // calls.
  return Callee && Callee->isTemplateInstantiation() ? Callee->getBody()
                                                     : nullptr;
}

/// A function of \p Class that depends on its fields' types without naming
/// them: a constexpr constructor, or a defaulted comparison, in which some
/// ComPtrs would go through bool.
static const FunctionDecl *needsRawFields(const DeclContext &Class) {
  for (const Decl *D : Class.decls()) {
    const auto *Friend = dyn_cast<FriendDecl>(D);
    const auto *Function =
        dyn_cast_or_null<FunctionDecl>(Friend ? Friend->getFriendDecl() : D);
    if (Function &&
        (isa<CXXConstructorDecl>(Function)
             ? Function->isConstexprSpecified() && Function->isUserProvided()
             : Function->getMostRecentDecl()->isExplicitlyDefaulted() &&
                   llvm::is_contained({OO_EqualEqual, OO_Spaceship},
                                      Function->getOverloadedOperator())))
      return Function;
  }
  return nullptr;
}

/// A copy or a move that looks like the user's own to the files that lack its
/// `= default`.
static const FunctionDecl *defaultedOutside(const DeclContext &Class) {
  for (const Decl *D : Class.decls())
    if (const auto *Method = dyn_cast<CXXMethodDecl>(D);
        Method && Method->isUserProvided() &&
        Method->getMostRecentDecl()->isExplicitlyDefaulted() &&
        Method->getNumParams() == 1)
      return Method->getMostRecentDecl();
  return nullptr;
}

/// Whether the address of \p Field is where a walk over its neighbours starts
/// or ends.
static bool startsWalk(const Expr &Field, const UnitIndex &Index) {
  const auto *Address = dyn_cast_or_null<UnaryOperator>(userOf(Field, Index));
  if (!Address || Address->getOpcode() != UO_AddrOf)
    return false;
  const Stmt *User = userOf(*Address, Index);
  const auto *Operator = dyn_cast_or_null<BinaryOperator>(User);
  return Operator ? Operator->isAdditiveOp() || Operator->isComparisonOp()
                  : isa_and_nonnull<ArraySubscriptExpr>(User) ||
                        (isa_and_nonnull<DeclStmt>(User) &&
                         isa_and_nonnull<ForStmt>(Index.parentOf(User)));
}

void Hazards::noteClasses() {
  if (std::exchange(ClassesNoted, true))
    return;
  llvm::DenseSet<const RecordDecl *> Seen;
  for (const auto &Entry : Unit.Index.References) {
    const auto *Field = dyn_cast<FieldDecl>(Entry.first);
    if (!Field)
      continue;
    const RecordDecl *Class = Field->getParent();
    if (Class->isUnion() || Class->isAnonymousStructOrUnion())
      barBoth(Field, Hazard{Reason::Union, Field->getLocation()});
    else if (Class->isExternCContext())
      Found.try_emplace(Field,
                        Hazard{Reason::SharedWithC, Field->getLocation()});
    for (const Reference &Use : Entry.second)
      if (startsWalk(*Use.E, Unit.Index))
        mark(typeOf(*Class), Reason::AsArray, Use.E->getExprLoc());
    if (!Seen.insert(Class).second)
      continue;
    if (const FunctionDecl *Needy = needsRawFields(*Class))
      Found.try_emplace(Class,
                        Hazard{Reason::UnknownUse, Needy->getLocation()});
    if (const FunctionDecl *Copier = defaultedOutside(*Class))
      mark(typeOf(*Class), Reason::Copied, Copier->getLocation());
  }
  for (const Expr *E : Unit.Index.ClassExpressions) {
    if (const auto *Call = dyn_cast<CXXMemberCallExpr>(E);
        Call && isa_and_nonnull<CXXDestructorDecl>(Call->getMethodDecl()))
      Destroyed.insert(Call->getRecordDecl());
    if (const Stmt *Body = allocatorOf(*E))
      Allocators.insert(Body);
    if (const Stmt *Memory = placementOf(*E, Unit.Index))
      Placements.insert(Memory);
  }
  for (const Expr *E : Unit.Index.ClassExpressions)
    noteExpression(*E);
  for (const ValueDecl *Object : Unit.Index.ClassObjects)
    noteObject(*Object);
}

} // namespace clang::tidy::d3d12
