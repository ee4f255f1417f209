#include "checks/translation/Translate.h"
#include "checks/model/Api.h"
#include "checks/model/Hints.h"
#include "checks/source/Loops.h"
#include "checks/source/Search.h"
#include "checks/translation/Translator.h"
#include "clang/AST/ASTLambda.h"
#include "llvm/ADT/SmallPtrSet.h"
#include <set>

namespace clang::tidy::d3d12::vm {

static bool declaresDirect3D12(ASTContext &Context) {
  return !Context.getTranslationUnitDecl()
              ->lookup(&Context.Idents.get("ID3D12Device"))
              .empty();
}

namespace {

/// What one walk over a body finds, which is all that an outline has.
struct Survey {
  struct Use {
    const FunctionDecl *Callee;
    /// Null if it is only named.
    const Expr *Call;
    bool InLoop;
  };

  Survey(const FunctionDecl &Definition, Shapes &Types);
  void note(const Expr &E, bool InLoop);

  std::vector<Use> Uses;
  std::set<Name> Writes, Reads;
  /// The places that are only read, and the names of direct callees.
  llvm::SmallPtrSet<const Expr *, 16> Accounted;
  size_t Size = 0;
  bool Matters = false, Catches = false;
};

} // namespace

/// The scalar or the smart pointer that \p E only reads.
static const Expr *readBy(const Expr &E, Shapes &Types) {
  if (const auto *Cast = dyn_cast<CastExpr>(&E))
    return Cast->getCastKind() == CK_LValueToRValue
               ? Cast->getSubExpr()->IgnoreParens()
               : nullptr;
  const auto *Call = dyn_cast<CallExpr>(&E);
  const auto *Method =
      dyn_cast_or_null<CXXMethodDecl>(Call ? Call->getDirectCallee() : nullptr);
  if (!Method || !Method->isConst() || !Method->param_empty() ||
      Method->getReturnType()->isVoidType() ||
      nameOf(Method).contains("Address"))
    return nullptr;
  const auto *Member = dyn_cast<CXXMemberCallExpr>(Call);
  const Expr *Object =
      Member ? Member->getImplicitObjectArgument() : Call->getArg(0);
  Object = Object->IgnoreParenImpCasts();
  return Types.isSmart(Object->getType()) ? Object : nullptr;
}

Survey::Survey(const FunctionDecl &Definition, Shapes &Types) {
  SmallVector<std::pair<const Stmt *, bool>> Pending{
      {Definition.getBody(), false}};
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Definition)) {
    Matters = Types.matters(typeOf(*Constructor->getParent()));
    for (const CXXCtorInitializer *Init : Constructor->inits()) {
      Pending.emplace_back(Init->getInit(), false);
      Writes.insert(hashOf(nameOf(Init->getAnyMember())));
    }
  }
  while (!Pending.empty()) {
    auto [S, InLoop] = Pending.pop_back_val();
    if (!S)
      continue;
    ++Size;
    Catches |= isa<CXXCatchStmt>(S);
    InLoop |= isLoop(*S, Definition.getASTContext());
    if (const auto *E = dyn_cast<Expr>(S)) {
      Matters = Matters || Types.matters(E->getType());
      const Expr *Read = readBy(*E, Types);
      while (const auto *Subscript = dyn_cast_or_null<ArraySubscriptExpr>(Read))
        Read = Subscript->getBase()->IgnoreParenImpCasts();
      if (Read)
        Accounted.insert(Read);
      note(*E, InLoop);
    }
    if (!isa<LambdaExpr>(S))
      for (const Stmt *Child : S->children())
        Pending.emplace_back(Child, InLoop);
  }
}

void Survey::note(const Expr &E, bool InLoop) {
  if (const auto *Call = dyn_cast<CallExpr>(&E)) {
    if (Call->getDirectCallee())
      Uses.push_back({Call->getDirectCallee(), Call, InLoop});
    Accounted.insert(Call->getCallee()->IgnoreParenImpCasts());
  } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(&E)) {
    if (Construct->getConstructor()->isUserProvided())
      Uses.push_back({Construct->getConstructor(), Construct, InLoop});
  } else if (const auto *Lambda = dyn_cast<LambdaExpr>(&E)) {
    Uses.push_back({Lambda->getCallOperator(), Lambda, /*InLoop=*/true});
  } else if (isa<MemberExpr, DeclRefExpr>(E)) {
    const bool IsAccounted = Accounted.erase(&E);
    const Decl *D = E.getReferencedDeclOfCallee();
    const auto *Var = dyn_cast<VarDecl>(D);
    if (const auto *Function = dyn_cast<FunctionDecl>(D);
        Function && !IsAccounted)
      Uses.push_back({Function, nullptr, InLoop});
    else if (isa<FieldDecl>(D) || (Var && Var->hasGlobalStorage()))
      (IsAccounted ? Reads : Writes).insert(hashOf(nameOf(cast<NamedDecl>(D))));
  }
}

static void outline(const Survey &Found, Catalogue &Names, Function &Out) {
  Out.Code.clear();
  Out.Handlers.clear();
  // A second use tells as much as any more would.
  llvm::DenseMap<std::pair<const FunctionDecl *, unsigned>, unsigned> Seen;
  for (const Survey::Use &Each : Found.Uses) {
    if (!Names.isFollowed(*Each.Callee) || Each.Callee->getBuiltinID() ||
        ++Seen[{Each.Callee, Each.InLoop + (Each.Call ? 2 : 0)}] > 2)
      continue;
    Out.Code.push_back(possibleCall(*Each.Callee, Each.InLoop, Names));
    if (!Each.Call)
      Out.Code.back().Kind = Op::Mention;
  }
}

static Function::ResultKind resultOf(QualType Type) {
  if (Type->isVoidType())
    return Function::Nothing;
  if (Type->isPointerType())
    return Function::Address;
  return Type->isBooleanType() ? Function::Truth : Function::Other;
}

static Function::RoleKind roleOf(const FunctionDecl &Definition) {
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&Definition);
      Method && isForCopying(*Method))
    return Function::Copier;
  if (isLambdaCallOperator(&Definition))
    return Function::Lambda;
  if (isa<CXXConstructorDecl>(Definition))
    return Function::Constructor;
  if (isa<CXXDestructorDecl>(Definition))
    return Function::Destructor;
  return isEntryPoint(nameOf(&Definition)) ? Function::Main : Function::Plain;
}

/// For the `void *` of a table of callbacks, that of the local that it is given
/// to.
static QualType typeInUse(const ParmVarDecl &Parameter,
                          const FunctionDecl &In) {
  if (Parameter.getType()->isVoidPointerType())
    for (const Decl *D : In.decls())
      if (const auto *Var = dyn_cast<VarDecl>(D);
          Var && Var->getInit() &&
          isa<DeclRefExpr>(Var->getInit()->IgnoreParenCasts()) &&
          Var->getInit()->IgnoreParenCasts()->getReferencedDeclOfCallee() ==
              &Parameter)
        return Var->getType();
  return Parameter.getType();
}

/// For a `void *`, that of the local that is returned.
static QualType typeReturned(const FunctionDecl &Definition) {
  QualType Type = Definition.getReturnType();
  if (Type->isVoidPointerType())
    anyWithin(Definition.getBody(), [&](const Stmt &S) {
      const auto *Return = dyn_cast<ReturnStmt>(&S);
      const Expr *Value = Return ? Return->getRetValue() : nullptr;
      if (Value && isa<DeclRefExpr>(Value->IgnoreParenCasts()))
        Type = Value->IgnoreParenCasts()->getType();
      return !Type->isVoidPointerType();
    });
  return Type;
}

/// Whether plain functions may do the work of its methods.
static bool isInCStyle(QualType Type) {
  const auto *Class = Type->getAsCXXRecordDecl();
  return !Class || !Class->hasDefinition() || Class->hasFriends() ||
         !(Class->hasPrivateFields() || Class->hasProtectedFields());
}

static Function heading(const FunctionDecl &Definition, Catalogue &Names) {
  Function New{Names.keyOf(Definition),
               Names.spell(Definition.getNameAsString())};
  New.At = Names.spot(Definition.getLocation());
  New.End = Names.spot(Definition.getEndLoc()).Offset;
  New.IsImplicit =
      Names.Types.isLibrary(Definition) || !Definition.isUserProvided();
  New.Result = resultOf(Definition.getReturnType());
  New.Role = roleOf(Definition);
  New.Recovers = suggests(nameOf(&Definition), Hint::Recovers);
  New.IsWindowProcedure =
      Definition.getNumParams() == 4 &&
      !Definition.getParamDecl(0)->getType()->getPointeeType().isNull() &&
      nameOf(Definition.getParamDecl(0)
                 ->getType()
                 ->getPointeeType()
                 ->getAsRecordDecl()) == "HWND__" &&
      Definition.getParamDecl(1)->getType()->isUnsignedIntegerType();
  auto OwnerAt = [&](QualType Pointer) {
    const QualType Class = Pointer->getPointeeType();
    return Names.Types.matters(Class) && isInCStyle(Class)
               ? Names.classKey(Class)
               : 0;
  };
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&Definition)) {
    New.IsPublic = Method->getAccess() == AS_public || Method->isVirtual();
    if (Method->isInstance() && !Method->getParent()->isLambda())
      New.Owner = Names.classKey(typeOf(*Method->getParent()));
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Method))
      New.Delegates = Constructor->isDelegatingConstructor();
    return New;
  }
  New.IsPublic = Definition.isExternallyVisible();
  // A device or the like may come first.
  const auto *First =
      llvm::find_if_not(Definition.parameters(), [](const ParmVarDecl *Each) {
        return isInterfacePointer(Each->getType());
      });
  if (First != Definition.param_end())
    New.Owner = OwnerAt(typeInUse(**First, Definition));
  if (New.Owner)
    New.OwnerAt = First - Definition.param_begin();
  if (!New.Owner && New.Result == Function::Address) {
    New.Owner = OwnerAt(typeReturned(Definition));
    New.Role = New.Owner ? Function::Factory : New.Role;
  }
  return New;
}

/// Mentions those of \p Addressed that no function does, as the initializer of
/// a global may.
static void addTables(llvm::SetVector<Name> Addressed, const Spot &At,
                      Program &Out) {
  for (const Function &Each : Out.Functions)
    for (const Instruction &I : Each.Code)
      if (I.Kind == Op::Mention)
        Addressed.remove(I.Label);
  if (Addressed.empty())
    return;
  Function &New = Out.Functions.emplace_back(Function{hashOf("tables")});
  New.At = At;
  New.Form = Function::Outline;
  New.IsImplicit = true;
  for (const Name Key : Addressed)
    New.Code.emplace_back(Instruction{Op::Mention}).Label = Key;
}

Program translateUnit(
    ASTContext &Context, const Options &Opts, const UnitIndex &Index,
    UnitGaps &Gaps, SourceText &Source,
    llvm::function_ref<void(const FunctionDecl &, Function &)> Finish) {
  // A function of more nodes, none of which matters, only gets an outline.
  const size_t MaxUnrelated =
      declaresDirect3D12(Context) || !Index.WithPointers.empty() ? 400 : 0;
  Program Out;
  Catalogue Names(Source, Out);
  for (const FunctionDecl *Each : Index.Definitions)
    if ((Source.SM.isInMainFile(Each->getLocation()) ||
         (MaxUnrelated && Index.WithPointers.contains(Each)) ||
         (!Each->isInlined() && !Each->isTemplateInstantiation())) &&
        Names.isFollowed(*Each))
      Names.keyOf(*Each);

  llvm::SetVector<Name> Addressed;
  for (const FunctionDecl *Each : Index.Addressed)
    if (Names.isFollowed(*Each))
      Addressed.insert(Names.keyOf(*Each));
  auto AddFunction = [&](const FunctionDecl &Definition) {
    const Survey Found(Definition, Names.Types);
    const FunctionGaps *Own =
        Names.Types.isLibrary(Definition) ? nullptr : Gaps.of(Definition);
    Function New = heading(Definition, Names);
    New.Catches = Found.Catches;
    New.Writes.assign(Found.Writes.begin(), Found.Writes.end());
    if (New.Role != Function::Main &&
        (!MaxUnrelated || (!Found.Matters && Found.Size > MaxUnrelated)))
      New.Form = Own ? Function::Opaque : Function::Outline;
    else if ((Own && Own->Jump.isValid()) ||
             !Translator(Context, Opts, Names, Own, New).translate(Definition))
      New.Form = Function::Opaque;
    if (New.Form == Function::Opaque)
      llvm::append_range(New.Writes, Found.Reads);
    if (New.Form != Function::Whole)
      outline(Found, Names, New);
    Finish(Definition, New);
    New.Code.shrink_to_fit();
    Out.Functions.push_back(std::move(New));
  };
  auto AddDefaultConstructor = [&](const CXXRecordDecl &Class) {
    Function New{Names.defaultConstructor(Class),
                 Names.spell(classNameOf(Class)),
                 Names.classKey(typeOf(Class))};
    New.Role = Function::Constructor;
    New.IsImplicit = true;
    New.At = Names.spot(Class.getLocation());
    if (Translator(Context, Opts, Names, nullptr, New)
            .translateDefaultConstructor(Class))
      Out.Functions.push_back(std::move(New));
  };
  // Each of the three lists can add to the others.
  for (size_t Bodies = 0, Defaults = 0;;) {
    if (Bodies != Names.Definitions.size())
      AddFunction(*Names.Definitions[Bodies++]);
    else if (Defaults != Names.DefaultConstructed.size())
      AddDefaultConstructor(*Names.DefaultConstructed[Defaults++]);
    else if (Out.Classes.size() != Names.Classes.size())
      Out.Classes.push_back(Names.describe(*Names.Classes[Out.Classes.size()]));
    else
      break;
  }
  const SourceManager &SM = Source.SM;
  addTables(std::move(Addressed),
            Names.spot(SM.getLocForStartOfFile(SM.getMainFileID())), Out);
  return Out;
}

} // namespace clang::tidy::d3d12::vm
