#include "checks/rewrite/Starts.h"
#include "checks/lowering/Lowered.h"
#include "checks/model/Types.h"
#include "checks/rewrite/Clearings.h"
#include "checks/rewrite/Syntax.h"
#include "checks/source/Search.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Lex/Lexer.h"

namespace clang::tidy::d3d12 {

Starts::Starts(const UnitIndex &Index) : Index(Index) {
  for (const ValueDecl *Object : Index.ClassObjects) {
    const auto *Var = dyn_cast<VarDecl>(Object);
    const RecordDecl *Class =
        withoutBounds(Object->getType())->getAsRecordDecl();
    if (!Class || isa<ParmVarDecl>(Object))
      continue;
    if (!Var)
      notePart(*cast<FieldDecl>(Object));
    else if ((Var->hasGlobalStorage() && !Var->hasInit()) ||
             isClearedAfterDeclaration(*Var, Index))
      Makings[Class].Zeroed = true;
    else
      note(Var->getType(), Var->getInit(), Var->getLocation());
  }
  for (const Expr *E : Index.ClassExpressions)
    if (const auto *New = dyn_cast<CXXNewExpr>(E))
      note(New->getAllocatedType(), New->getInitializer(), New->getBeginLoc());
    else if (const auto *Cast = dyn_cast<CastExpr>(E))
      note(*Cast);
    else if (const auto *Call = dyn_cast<CallExpr>(E))
      note(*Call);
  SmallVector<const RecordDecl *> Pending(llvm::make_first_range(Makings));
  while (!Pending.empty())
    if (const auto *Class = dyn_cast<CXXRecordDecl>(Pending.pop_back_val());
        Class && Class->hasDefinition())
      for (const CXXBaseSpecifier &Each : Class->bases())
        if (const RecordDecl *Base = Each.getType()->getAsRecordDecl()) {
          if (!Makings.contains(Base))
            Pending.push_back(Base);
          Makings[Base].Wholes.push_back(Class);
        }
}

void Starts::notePart(const FieldDecl &Part) {
  if (Part.hasInClassInitializer())
    note(Part.getType(), Part.getInClassInitializer(), Part.getLocation());
  Makings[withoutBounds(Part.getType())->getAsRecordDecl()].Wholes.push_back(
      Part.getParent());
}

/// A part comes about as its whole does, unless a constructor has a say.
Starts::Making Starts::makingOf(const RecordDecl &Class) const {
  Making Made = Makings.lookup(&Class);
  for (const RecordDecl *Whole : Made.Wholes) {
    Making Outer = makingOf(*Whole);
    if (const auto *Built = dyn_cast<CXXRecordDecl>(Whole);
        Built && Built->hasUserDeclaredConstructor()) {
      Outer.Constructed = true;
      Outer.Plain = Whole->getLocation();
    }
    Made.Zeroed |= Outer.Zeroed;
    Made.Constructed |= Outer.Constructed;
    Made.MayBeCarved |= Outer.MayBeCarved;
    for (const auto Place : {&Making::Plain, &Making::Raw})
      if ((Made.*Place).isInvalid())
        Made.*Place = Outer.*Place;
  }
  return Made;
}

void Starts::note(QualType Type, const Expr *Init, SourceLocation Loc) {
  const RecordDecl *Class = withoutBounds(Type)->getAsRecordDecl();
  if (!Class)
    return;
  Making &Made = Makings[Class];
  Made.Constructed = true;
  const auto *Construct = dyn_cast_or_null<CXXConstructExpr>(Init);
  if (Construct ? Construct->requiresZeroInitialization()
                : isa_and_nonnull<InitListExpr, ImplicitValueInitExpr>(Init))
    Made.Zeroed = true;
  else if (Made.Plain.isInvalid())
    Made.Plain = Loc;
}

void Starts::note(const CastExpr &Cast) {
  const QualType To = Cast.getType()->getPointeeType();
  const RecordDecl *Class = To.isNull() ? nullptr : To->getAsRecordDecl();
  if (!Class || Cast.getCastKind() != CK_BitCast)
    return;
  const Expr *Memory = Cast.getSubExpr()->IgnoreParenCasts();
  const auto *Var =
      dyn_cast_or_null<VarDecl>(Memory->getReferencedDeclOfCallee());
  // A parameter or a field hands back what was made elsewhere.
  const bool IsHandedBack =
      isa<MemberExpr>(Memory) || isa_and_nonnull<ParmVarDecl>(Var);
  Making &Made = Makings[Class];
  if (calleeName(Memory).contains("calloc") || isClearedAtOnce(Cast, Index))
    Made.Zeroed = true;
  else if (IsHandedBack)
    Made.MayBeCarved = true;
  else if (Made.Raw.isInvalid())
    Made.Raw = Cast.getBeginLoc();
}

void Starts::note(const CallExpr &Call) {
  const StringRef Name = calleeName(&Call);
  if (!Name.contains_insensitive("alloc") || Name.contains("calloc") ||
      isClearedAtOnce(Call, Index))
    return;
  anyWithin(&Call, [&](const Stmt &S) {
    if (const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(&S))
      if (const RecordDecl *Class =
              Size->getTypeOfArgument()->getAsRecordDecl())
        Makings[Class].Raw = Call.getBeginLoc();
    return false;
  });
}

/// Whether the plain assignments that \p Constructor starts with null \p Field.
static bool isNulledFirst(const FieldDecl &Field,
                          const CXXConstructorDecl &Constructor) {
  const auto *Body = dyn_cast_or_null<CompoundStmt>(Constructor.getBody());
  if (!Body)
    return false;
  for (const Stmt *Each : Body->body()) {
    const auto *Assign = dyn_cast<BinaryOperator>(Each);
    if (!Assign || Assign->getOpcode() != BO_Assign ||
        Assign->getRHS()->HasSideEffects(Field.getASTContext()))
      return false;
    const auto *Member = dyn_cast<MemberExpr>(Assign->getLHS());
    if (Member && Member->getMemberDecl() == &Field &&
        isa<CXXThisExpr>(Member->getBase()->IgnoreParenImpCasts()))
      return isNull(Assign->getRHS(), Field.getASTContext());
  }
  return false;
}

bool startsInvalid(const ValueDecl &D) {
  const auto *Var = dyn_cast<VarDecl>(&D);
  const Expr *Init = Var ? Var->getAnyInitializer()
                         : cast<FieldDecl>(D).getInClassInitializer();
  if (const auto *List = dyn_cast_or_null<InitListExpr>(Init))
    Init = List->getNumInits() == 1 ? List->getInit(0) : nullptr;
  const ASTContext &Context = D.getASTContext();
  return Init && isHandle(D.getType()) &&
         Lexer::getSourceText(Context.getSourceManager().getExpansionRange(
                                  Init->getSourceRange()),
                              Context.getSourceManager(),
                              Context.getLangOpts()) == InvalidHandle;
}

Start Starts::of(const ValueDecl &D) const {
  ASTContext &Context = D.getASTContext();
  if (const auto *Var = dyn_cast<VarDecl>(&D)) {
    const Expr *Init = Var->getAnyInitializer();
    return Init && !isNull(Init, Context) && !startsInvalid(D)
               ? Start{false, Init->getBeginLoc()}
               : Start{Var->hasDefinition() != VarDecl::DeclarationOnly};
  }
  const auto &Field = cast<FieldDecl>(D);
  const Making Made = makingOf(*Field.getParent());
  const Expr *Default = Field.getInClassInitializer();
  if (Made.Raw.isValid() ||
      (Default && !isNull(Default, Context) && !startsInvalid(D)))
    return {false, Made.Raw.isValid() ? Made.Raw : Default->getBeginLoc()};

  bool HasConstructor = false, IsSet = Default != nullptr;
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Field.getParent()))
    for (const CXXConstructorDecl *Declared : Class->ctors()) {
      HasConstructor |= Declared->isUserProvided();
      if (!Default && Declared->isDefaultConstructor() &&
          Declared->isExplicitlyDefaulted() && Made.Plain.isValid())
        return {false, Declared->getLocation()};
      const auto *Defined =
          cast_or_null<CXXConstructorDecl>(Declared->getDefinition());
      if (!Declared->isUserProvided() || !Defined ||
          Defined->isDelegatingConstructor())
        continue;
      if (!isNulledFirst(Field, *Defined) &&
          llvm::none_of(Defined->inits(), [&](const CXXCtorInitializer *Init) {
            // Whether a pointer that it is given is owned shows in the table.
            return Init->getAnyMember() == &Field &&
                   (!Init->isWritten() || isNull(Init->getInit(), Context) ||
                    (isInterfacePointer(Field.getType()) &&
                     isa<DeclRefExpr>(Init->getInit()->IgnoreParenImpCasts())));
          }))
        return {false, Defined->getLocation()};
      IsSet = true;
    }
  if (!IsSet && !HasConstructor && Made.Plain.isValid())
    return {false, Made.Plain};
  return {IsSet ? Made.Constructed || Made.Zeroed || !Made.MayBeCarved
                : Made.Zeroed && !HasConstructor,
          {},
          Made.MayBeCarved && !IsSet};
}

} // namespace clang::tidy::d3d12
