#include "checks/rewrite/Rewriter.h"
#include "checks/model/Types.h"
#include "checks/rewrite/Clearings.h"
#include "checks/source/Search.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::d3d12 {

void Rewriter::refuse(Reason Why, SourceLocation Loc) {
  Result.refuse(refusal(Why, nameOf(&Subject), Source.position(Loc)));
}

const Stmt *Rewriter::above(const Stmt *S) const {
  do
    S = Unit.Index.parentOf(S);
  while (isa_and_nonnull<ParenExpr, FullExpr>(S));
  return S;
}

const Expr *Rewriter::outermostImplicit(const Expr *E) const {
  while (isa_and_nonnull<ImplicitCastExpr, ParenExpr>(Unit.Index.parentOf(E)))
    E = cast<Expr>(Unit.Index.parentOf(E));
  return E;
}

const Expr *Rewriter::outermostCast(const Expr *E) const {
  while (isa_and_nonnull<CastExpr, ParenExpr, MaterializeTemporaryExpr>(
      Unit.Index.parentOf(E)))
    E = cast<Expr>(Unit.Index.parentOf(E));
  return E;
}

bool Rewriter::mentionsSubject(const Stmt *S, const Expr *Except) const {
  if (!S || S == Except || isa<CXXUuidofExpr>(S))
    return false;
  const auto *Ref = dyn_cast<DeclRefExpr>(S);
  const auto *Member = dyn_cast<MemberExpr>(S);
  const bool Names = (Ref && Ref->getDecl() == &Subject) ||
                     (Member && Member->getMemberDecl() == &Subject);
  // The same field of another object is another pointer.
  if (Names && (!Member || !Except || !isa<MemberExpr>(Except) ||
                Source.spelling(S->getSourceRange()) ==
                    Source.spelling(Except->getSourceRange())))
    return true;
  return llvm::any_of(S->children(), [&](const Stmt *Child) {
    return mentionsSubject(Child, Except);
  });
}

void Rewriter::decide(const Expr *E, Need What, const Edits &Changes) {
  const std::optional<Span> Token = spanOf(E, Source);
  if (!Token && What != Need::Nothing && What != Need::Exact)
    return refuse(Reason::InMacro, E);
  const Position Where =
      Token ? Token->Begin
            : Source.position(Source.SM.getSpellingLoc(E->getExprLoc()));
  if (!Token && What == Need::Nothing)
    return;
  // The macro's other definition may need the raw pointer.
  if (What == Need::Nothing && isArgumentOfRedefined(*E, Source))
    What = Need::Get;
  if ((What == Need::Get || What == Need::RawView) &&
      isAlsoSpelling(*E, Source))
    return refuse(Reason::InMacro, E);
  auto [It, IsNew] =
      Decisions.try_emplace(Where, Decision{What, Token, Changes});
  Decision &Known = It->second;
  if ((What == Need::Exact) != (Known.What == Need::Exact) ||
      Known.Changes != Changes)
    return refuse(Reason::Disagrees, E);
  Known.What = std::max(Known.What, What);
  Known.IsBare |= !isa_and_nonnull<ParenExpr>(Unit.Index.parentOf(E));
  const auto *Assign = dyn_cast_or_null<BinaryOperator>(above(E));
  Known.IsAssigned |= Assign && Assign->isAssignmentOp() &&
                      Assign->getLHS()->IgnoreParens() == E;
}

/// \p S is replaced whole, so what was decided about the uses in it is dropped.
void Rewriter::cover(const Stmt *S, const Span &Text) {
  Decisions.erase(Decisions.lower_bound(Text.Begin),
                  Decisions.lower_bound(Text.at(Text.End, 0).Begin));
  Covered.insert(S);
}

void Rewriter::collect(const Expr *E, const FunctionDecl *In,
                       std::vector<Use> &Uses) {
  if (fixedLength(E->getType()))
    return arrayUse(E, In, Uses);
  const FunctionAnalysis *Analysis = In ? Unit.analysisOf(*In) : nullptr;
  if (Analysis && Analysis->Code->FirstGap.isValid())
    refuse(Reason::NearGap, Analysis->Code->FirstGap);
  else if (Analysis && Analysis->isGivenUp())
    refuse(Reason::GivenUp, E);
  else if (!Analysis)
    refuse(Reason::UnknownUse, E);
  else
    Uses.push_back({E, Analysis});
}

/// The variable of a loop over the array becomes a reference to its element.
void Rewriter::rangeUse(const CXXForRangeStmt &Loop, const Expr *Array,
                        const FunctionDecl *In, std::vector<Use> &Uses) {
  const VarDecl &Item = *Loop.getLoopVariable();
  const std::optional<Span> Type =
      spanOf({Item.getBeginLoc(), Item.getLocation()}, Source);
  if (!Type || !In)
    return refuse(Reason::InMacro, Array);
  const FunctionAnalysis *Analysis = Unit.analysisOf(*In);
  // A copy that the body changes is a pointer in its own right.
  if (const CellId Id = Analysis->Code->Where.bound(Item);
      Id == NoId || Analysis->Code->Where[Id].Var == &Item ||
      !Unit.Context.hasSameUnqualifiedType(Item.getType().getNonReferenceType(),
                                           elementType(Array->getType())))
    return refuse(Reason::UnknownUse, Item.getLocation());
  // A copy stays as it is when the body changes the array.
  auto IsChangedByCallee = [&](const Stmt &S) {
    return llvm::any_of(Analysis->factsOf(&S), [&](FactId Id) {
      const Site &At = Analysis->siteOf(Id);
      const CellId Written = Analysis->fact(Id).written();
      return At.Through && !At.Operand && Written != NoId &&
             Analysis->storageOf(Written) == &Subject;
    });
  };
  if (!Item.getType()->isReferenceType() &&
      (mentionsSubject(Loop.getBody(), nullptr) ||
       anyWithin(Loop.getBody(), IsChangedByCallee)))
    return refuse(Reason::UnknownUse, Item.getLocation());
  const bool Spaced =
      !Type->text().contains("* ") && !Type->text().contains("& ");
  decide(Array, Need::Exact,
         {Type->replace((Spaced ? "auto &" : "auto& ") + nameOf(&Item))});
  Items.push_back(&Item);
  for (const Reference &Each : Unit.Index.References.lookup(&Item))
    collect(Each.E, Each.In, Uses);
}

/// Smart pointers start out null, so a constructor need not clear \p Field by
/// \p Statement before anything can have filled it.
bool Rewriter::eraseFirstClearing(const Expr *Field, const Stmt *Statement,
                                  const FunctionDecl *In) {
  const auto *Constructor = dyn_cast_or_null<CXXConstructorDecl>(In);
  const auto *Member = dyn_cast<MemberExpr>(Field);
  const std::optional<Span> Text = spanOf(Statement, Source);
  if (!Constructor || Constructor->isDelegatingConstructor() ||
      Constructor->getParent() != Subject.getDeclContext() || !Member ||
      !isa<CXXThisExpr>(Member->getBase()->IgnoreParenImpCasts()) || !Text ||
      Text->hasComment() ||
      Unit.Index.parentOf(Statement) != Constructor->getBody())
    return false;

  auto MayFill = [&](const Stmt &S) {
    const auto *Call = dyn_cast<CallExpr>(&S);
    return isa<CXXThisExpr>(S)
               ? !isa_and_nonnull<MemberExpr>(Unit.Index.parentOf(&S))
               : Call && !clearedBy(S, Unit.Context) &&
                     !isStd(Call->getDirectCallee());
  };
  for (int Offset = -1; const Stmt *Before = sibling(Statement, Offset);
       --Offset)
    if (mentionsSubject(Before, nullptr) || anyWithin(Before, MayFill))
      return false;
  if (llvm::any_of(Constructor->inits(), [&](const CXXCtorInitializer *Init) {
        return Init->isWritten() &&
               ((Init->getAnyMember() == &Subject &&
                 !isNull(Init->getInit(), Unit.Context)) ||
                mentionsSubject(Init->getInit(), nullptr) ||
                anyWithin(Init->getInit(), MayFill));
      }))
    return false;
  decide(Field, Need::Exact, {Text->withSemicolon().erase()});
  return true;
}

bool Rewriter::eraseClearing(const Expr *Array, const FunctionDecl *In) {
  const Expr *Statement = Array;
  while (isa_and_nonnull<Expr>(Unit.Index.parentOf(Statement)))
    Statement = cast<Expr>(Unit.Index.parentOf(Statement));
  const Expr *Cleared = clearedBy(*Statement, Unit.Context);
  if (const auto *Address = dyn_cast_or_null<UnaryOperator>(Cleared))
    Cleared = Address->getSubExpr()->IgnoreParens();
  const auto *Fill = dyn_cast<CXXMemberCallExpr>(Statement->IgnoreImplicit());
  if (calleeName(Fill) == "fill" && isNull(Fill->getArg(0), Unit.Context))
    Cleared = Fill->getImplicitObjectArgument()->IgnoreParenImpCasts();
  return Cleared == Array && eraseFirstClearing(Array, Statement, In);
}

void Rewriter::arrayUse(const Expr *Array, const FunctionDecl *In,
                        std::vector<Use> &Uses) {
  const Expr *Value = outermostImplicit(Array);
  const Stmt *User = above(Value);
  if (const auto *Subscript = dyn_cast_or_null<ArraySubscriptExpr>(User))
    return collect(Subscript, In, Uses);
  if (const auto *Operator = dyn_cast_or_null<CXXOperatorCallExpr>(User);
      Operator && Operator->getOperator() == OO_Subscript)
    return collect(Operator, In, Uses);
  const auto *Member = dyn_cast_or_null<MemberExpr>(User);
  const StringRef Name =
      Member ? nameOf(Member->getMemberDecl()) : calleeName(User);
  if (Member && (Name == "at" || Name == "front" || Name == "back"))
    return collect(cast<Expr>(above(Member)), In, Uses);
  // A smart pointer is as big as a raw one.
  if (Name == "size" || Name == "empty" ||
      (isa_and_nonnull<LambdaExpr>(User) && Value == Array))
    return;
  for (const Stmt *Outer = User; isa_and_nonnull<Expr>(Outer);
       Outer = above(Outer))
    if (isa<UnaryExprOrTypeTraitExpr>(Outer))
      return;

  if (const auto *Loop = dyn_cast_or_null<CXXForRangeStmt>(User))
    return rangeUse(*Loop, Array, In, Uses);

  if (eraseClearing(Array, In))
    return;

  // An input array: the smart pointers lie as the raw ones did.
  const Expr *Data =
      Name == "data" && Member ? cast<Expr>(above(Member)) : Array;
  const Expr *Argument = outermostCast(Data);
  const FunctionDecl *Callee = nullptr;
  const QualType Parameter = parameterFor(above(Argument), Argument, Callee);
  const std::optional<Span> Whole = spanOf(Data, Source),
                            Own = spanOf(Array, Source);
  if (Parameter.isNull() || !Parameter->isPointerType() ||
      !Parameter->getPointeeType().isConstQualified() ||
      !isInterfacePointer(Parameter->getPointeeType()))
    return refuse(Reason::UnknownUse, Array);
  if (const FunctionAnalysis *Analysis = In ? Unit.analysisOf(*In) : nullptr;
      Analysis && llvm::any_of(Analysis->Code->Reached, [&](CellId Id) {
        return Analysis->storageOf(Id) == &Subject;
      }))
    return refuse(Reason::Escapes, Array);
  if (!Whole || !Own)
    return refuse(Reason::InMacro, Array);
  if (Spelling.Address.empty())
    return refuse(Reason::NoSpelling, Array);
  decide(Array, Need::Exact,
         {Whole->replace(Own->text() + "[0]" + Spelling.Address)});
}

Edits Rewriter::editsFor(const Decision &Made, SourceLocation Loc) {
  if (Made.What == Need::Get && Made.IsAssigned)
    refuse(Reason::Disagrees, Loc);
  if (Made.What == Need::Get)
    return {Made.Token->append(Spelling.Get)};
  if (Made.What != Need::RawView)
    return Made.Changes;
  if (Spelling.Address.empty())
    refuse(Reason::NoSpelling, Loc);
  return {Made.Token->replace((Made.IsBare ? "(*" : "*") + Made.Token->text() +
                              Spelling.Address + (Made.IsBare ? ")" : ""))};
}

/// What comes before \p Field in a constructor may fill it, by name or, if
/// nothing would undo that, through a method.
static const Expr *fillBeforeConstruction(const FieldDecl &Field) {
  const auto *Class = dyn_cast<CXXRecordDecl>(Field.getParent());
  if (!Class)
    return nullptr;
  for (const CXXConstructorDecl *Declared : Class->ctors()) {
    const auto *Defined =
        cast_or_null<CXXConstructorDecl>(Declared->getDefinition());
    if (!Defined)
      continue;
    const bool IsSet =
        llvm::any_of(Defined->inits(), [&](const CXXCtorInitializer *Init) {
          return Init->getAnyMember() == &Field;
        });
    auto MayFill = [&](const Stmt &S) {
      const auto *Member = dyn_cast<MemberExpr>(&S);
      const auto *Method =
          Member ? dyn_cast<CXXMethodDecl>(Member->getMemberDecl()) : nullptr;
      return Member &&
             isa<CXXThisExpr>(Member->getBase()->IgnoreParenImpCasts()) &&
             (Member->getMemberDecl() == &Field ||
              (Method && !IsSet && !Method->isConst()));
    };
    for (const CXXCtorInitializer *Init : Defined->inits())
      if ((!Init->getMember() ||
           Init->getMember()->getFieldIndex() < Field.getFieldIndex()) &&
          anyWithin(Init->getInit(), MayFill))
        return Init->getInit();
  }
  return nullptr;
}

/// Whether a template names a field of another class by the same token.
bool Rewriter::sharesToken(const Use &U) const {
  return U.In->Code->Function.isTemplateInstantiation() &&
         llvm::any_of(Unit.Index.References, [&](const auto &Entry) {
           return Entry.first->getDeclName() == Subject.getDeclName() &&
                  Entry.first->getLocation() != Subject.getLocation() &&
                  llvm::any_of(Entry.second, [&](const Reference &Other) {
                    return Other.E->getExprLoc() == U.E->getExprLoc();
                  });
         });
}

Plan Rewriter::run(Hazards &Known) {
  if (const auto *Field = dyn_cast<FieldDecl>(&Subject)) {
    if (const Expr *Early = fillBeforeConstruction(*Field))
      refuse(Reason::BeforeConstruction, Early);
    if (Target.onlyNamesInterface(*Field))
      refuse(Reason::ForwardDeclared, Field->getLocation());
  }
  std::vector<Use> Uses;
  for (const Reference &Each : Unit.Index.References.lookup(&Subject)) {
    const auto *Constructor = dyn_cast_or_null<CXXConstructorDecl>(Each.In);
    if (Constructor &&
        llvm::any_of(Constructor->inits(), [&](const CXXCtorInitializer *Init) {
          return Init->getAnyMember() == &Subject && Init->getInit() == Each.E;
        }))
      memberInitializer(Each.E, *Constructor);
    else if (isa<FieldDecl>(Subject) && !isa<MemberExpr>(Each.E))
      refuse(Reason::Address, Each.E);
    else
      collect(Each.E, Each.In, Uses);
  }
  // A release takes its null test and its nulling along, so releases go first.
  for (const Use &U : Uses)
    if (const Expr *Call = releaseCall(U); Call && !isCovered(U.E))
      release(U, Call);
  refuseSelfAssignment(Uses);
  for (const Use &U : Uses)
    if (sharesToken(U))
      refuse(Reason::Disagrees, U.E);
  initializer();
  for (const Use &U : Uses)
    if (!isCovered(U.E) && !releaseCall(U))
      classify(U);

  // What the paths show says more than the use that it leads to.
  Hazards::Positions Compared;
  if (const std::optional<Hazard> Hazard =
          Known.of(Subject, IsDetached, Compared)) {
    if (Hazard->Why != Reason::Escapes && Hazard->Why != Reason::Borrowed)
      Result.Refusal.reset();
    refuse(Hazard->Why, Hazard->Loc);
  }
  for (const VarDecl *Item : Items)
    if (const auto Hazard = Known.hiddenUse(*Item, IsDetached, Compared))
      refuse(Hazard->Why, Hazard->Loc);
  Result.Vacancies = Known.vacancies(Subject);
  Result.Danglers = Known.danglers(Subject);
  for (SourceLocation Loc : Compared)
    if (const std::optional<Span> Token = spanOf(Loc, Source))
      Decisions.try_emplace(Token->Begin, Decision{Need::Get, Token, {}});
  for (auto &[Where, Each] : Decisions)
    Result.Uses[Where] = editsFor(Each, Where.Loc);
  return std::move(Result);
}

} // namespace clang::tidy::d3d12
