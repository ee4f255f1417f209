// Uses that fill the pointer: assignments and initializers.

#include "checks/model/Types.h"
#include "checks/rewrite/Rewriter.h"
#include "checks/source/Search.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::d3d12 {

StringRef Rewriter::rawAddress(bool MayBeFull) const {
  return MayBeFull || Spelling.Address.empty() ? Spelling.ResetAddress
                                               : Spelling.Address;
}

static bool isDetach(const Expr &Value) {
  const auto *Call = dyn_cast<CXXMemberCallExpr>(Value.IgnoreParenCasts());
  return Call && Call->getMethodDecl() &&
         isSmartPointer(Call->getObjectType()) &&
         smartOp(Call->getObjectType(), *Call->getMethodDecl()) ==
             SmartOp::Detach;
}

std::optional<Incoming> Rewriter::incoming(const Expr *Value, const Stmt *Store,
                                           const FunctionAnalysis *In) {
  if (isNull(Value, Unit.Context))
    return Incoming::Null;
  if (isa<VarDecl>(Subject) && isDetach(*Value) && In &&
      llvm::none_of(In->Events, [&](const Event &E) {
        return E.Kind == EventKind::Lost && In->storageOf(E.Cell) == &Subject;
      })) {
    refuse(Reason::Detached, Value);
    return std::nullopt;
  }
  bool Adopted = false, Shared = false, OnlyNull = false;
  for (FactId Id : In ? In->factsOf(Store) : ArrayRef<FactId>()) {
    if (In->fact(Id).Kind != Op::Copy ||
        In->storageOf(In->fact(Id).Cell) != &Subject)
      continue;
    Adopted |= In->happens(EventKind::Adopted, Id);
    Shared |= In->happens(EventKind::SharedIn, Id);
    OnlyNull |= In->happens(EventKind::CopiedNull, Id);
  }
  if (Adopted == Shared && (Adopted || !OnlyNull)) {
    refuse(Reason::Borrowed, Value);
    return std::nullopt;
  }
  // The smart pointer would need a second conversion.
  if (Shared &&
      Value->IgnoreUnlessSpelledInSource()->getType()->isRecordType()) {
    refuse(Reason::UnknownUse, Value);
    return std::nullopt;
  }
  // Where assignment adds no reference, the AddRef that follows is kept.
  return Shared && Target.IsWellKnown && Spelling.SharesFromRaw
             ? Incoming::Shared
             : Incoming::Owned;
}

/// Whether \p S only adds a reference to \p Given, if that is not null.
bool Rewriter::onlyAddsRef(const Stmt *S, const Use &Given) const {
  if (const auto *If = dyn_cast_or_null<IfStmt>(S))
    return If->getCond() && !If->getInit() && !If->getElse() &&
           isNullTest(If->getCond(), Given) &&
           onlyAddsRef(If->getThen(), Given);
  if (const auto *Block = dyn_cast_or_null<CompoundStmt>(S))
    return Block->size() == 1 && onlyAddsRef(Block->body_front(), Given);
  const auto *Call = dyn_cast_or_null<CXXMemberCallExpr>(S);
  return calleeName(Call) == "AddRef" &&
         isPlace(Call->getImplicitObjectArgument(), Given);
}

/// The statement before \p Store, if it only releases what that overwrites.
const Stmt *Rewriter::releaseBefore(const Stmt *Store,
                                    const FunctionAnalysis &In) const {
  const auto *Assign = dyn_cast<BinaryOperator>(Store);
  const Stmt *Before = sibling(Store, -1);
  return Assign && Covered.contains(Before) &&
                 anyWithin(Before,
                           [&](const Stmt &S) {
                             const auto *E = dyn_cast<Expr>(&S);
                             return E && releaseCall({E, &In}) &&
                                    isPlace(Assign->getLHS(), {E, &In});
                           })
             ? Before
             : nullptr;
}

/// `given->AddRef(); p = given;` reads better as `p = given;`, and so does a
/// setter that releases `p` in between.
bool Rewriter::absorbAddRef(const Expr *Value, const Stmt *Statement,
                            const FunctionAnalysis &In) {
  const auto *Given = dyn_cast<DeclRefExpr>(Value->IgnoreParenImpCasts());
  if (!Given || !isa<ParmVarDecl>(Given->getDecl()) || !Target.IsWellKnown ||
      !Spelling.SharesFromRaw)
    return false;
  const Stmt *Release = releaseBefore(Statement, In);
  for (int Offset : {Release ? -2 : -1, 1}) {
    const Stmt *Added = sibling(Statement, Offset);
    if (!onlyAddsRef(Added, {Given, &In}) ||
        Source.mayLack(Added->getBeginLoc(), In.Code->Function.getEndLoc()))
      continue;
    // Between two stores, it could be for either.
    const auto *Beyond = dyn_cast_or_null<BinaryOperator>(
        sibling(Statement, Offset + (Offset < 0 ? -1 : 1)));
    const std::optional<Span> Text = spanOf(
        {Added->getBeginLoc(), (Offset == -2 ? Release : Added)->getEndLoc()},
        Source);
    if (!Text || Text->hasComment() ||
        Text->File->hasConditional(Text->Begin.Offset, Text->End) ||
        (Beyond && isPlace(Beyond->getRHS(), {Given, &In})))
      continue;
    const Span Whole = Text->withSemicolon();
    cover(Added, Whole);
    Result.Uses[Whole.Begin] = {Whole.erase()};
    return true;
  }
  return false;
}

/// `field = made;` can stay if `made` ends before anything else happens. Later
/// on it takes a move, which MinGW's ComPtr lacks.
void Rewriter::offerPairing(const Use &U, const BinaryOperator &Assign) {
  const auto *Ref =
      dyn_cast<DeclRefExpr>(Assign.getRHS()->IgnoreParenImpCasts());
  const auto *Giver = Ref ? dyn_cast<VarDecl>(Ref->getDecl()) : nullptr;
  const FunctionDecl &Function = U.In->Code->Function;
  if (!Giver || !Giver->isLocalVarDecl() ||
      Giver->getDeclContext() != &Function || !Giver->hasLocalStorage() ||
      Function.isTemplateInstantiation() || Assign.getBeginLoc().isMacroID() ||
      Assign.getEndLoc().isMacroID() || Ref->getLocation().isMacroID() ||
      !Unit.Context.hasSameType(Ref->getType(), U.E->getType()))
    return;
  const Span Given = *spanOf(Ref, Source);
  const bool EndsQuietly =
      !isNulling(sibling(&Assign, 1), {Ref, U.In}) &&
      !Given.File->hasConditional(
          Given.End, Source.position(scopeEnd(*Giver, Unit.Index)).Offset) &&
      llvm::all_of(U.In->factsNaming(Ref), [&](FactId Id) {
        const Fact &F = U.In->fact(Id);
        return F.Kind != Op::Copy ||
               (U.In->Index.endsQuietlyAfter(Id, U.In->cell(F.Source).Depth) &&
                !isTouchedAfter(*U.In, Id, F.Source));
      });
  if (EndsQuietly || Target.CanMove)
    Result.Pairings.push_back(
        {storageKey(*Giver, Source), Given.Begin,
         Source.position(U.E->getBeginLoc()),
         EndsQuietly
             ? Edits()
             : Edits{Given.replace("std::move(" + Given.text() + ")")}});
}

/// Whether the expression around \p Assign stores or releases its value.
bool Rewriter::isHandedOn(const Use &U, const BinaryOperator &Assign) const {
  for (const Stmt *S = Unit.Index.parentOf(&Assign); S;
       S = Unit.Index.parentOf(S)) {
    if (llvm::any_of(U.In->factsOf(S), [&](FactId Id) {
          const Fact &F = U.In->fact(Id);
          return F.Kind == Op::Release || F.Kind == Op::Stash ||
                 (F.Kind == Op::Copy && U.In->storageOf(F.Source) == &Subject);
        }))
      return true;
    if (!isa<Expr>(S))
      return isa<DeclStmt>(S) &&
             !outermostCast(&Assign)->getType()->isBooleanType();
  }
  return false;
}

void Rewriter::assignment(const Use &U, const BinaryOperator &Assign) {
  if (RawExpansions.contains(
          Source.SM.getExpansionLoc(Assign.getOperatorLoc())) &&
      isNull(Assign.getRHS(), Unit.Context))
    return decide(U.E, Need::RawView);
  const Expr *Value = Assign.getRHS();
  const Expr *Last = Value->IgnoreParenImpCasts();
  while (isa<BinaryOperator>(Last) &&
         cast<BinaryOperator>(Last)->getOpcode() == BO_Assign)
    Last = cast<BinaryOperator>(Last)->getRHS()->IgnoreParenImpCasts();
  const bool IsChain =
      Last != Value->IgnoreParenImpCasts() && isNull(Last, Unit.Context);
  const std::optional<Incoming> What =
      IsChain ? Incoming::Owned : incoming(Value, &Assign, U.In);
  if (!What)
    return;
  const bool Alone = isStatement(&Assign);
  // The value of the assignment is a raw copy, which no Detach() can go with.
  if (!Alone && !IsChain && *What != Incoming::Null && isHandedOn(U, Assign))
    return refuse(Reason::HandOverWithUse, U.E);
  if (*What == Incoming::Null && Alone)
    return nulling(U, Assign);
  if (*What == Incoming::Shared ||
      (Alone && absorbAddRef(Value, &Assign, *U.In)))
    return Alone ? decide(U.E, Need::Nothing) : refuse(Reason::UnknownUse, U.E);
  adopt(U, Assign);
}

/// Whether the statement before \p Assign always detaches the same pointer.
bool Rewriter::followsDetach(const Use &U, const BinaryOperator &Assign) const {
  const Stmt *Before = sibling(&Assign, -1);
  if (!isa_and_nonnull<Expr, DeclStmt>(Before))
    return false;
  const std::optional<Span> Previous = spanOf(Before, Source),
                            Own = spanOf(U.E, Source);
  if (!Previous || !Own || containsAny(Previous->text(), {"?", "&&", "||"}))
    return false;
  return std::any_of(
      Decisions.lower_bound(Previous->Begin), Decisions.lower_bound(Own->Begin),
      [&](const auto &Entry) {
        const Decision &Each = Entry.second;
        return Each.Token && Each.Token->text() == Own->text() &&
               Each.Changes.size() == 1 &&
               StringRef(Each.Changes[0].Text).ends_with(Spelling.Detach);
      });
}

void Rewriter::nulling(const Use &U, const BinaryOperator &Assign) {
  const std::optional<Span> Whole = spanOf(&Assign, Source),
                            Right = spanOf(Assign.getRHS(), Source);
  if (Whole && !Assign.getBeginLoc().isMacroID() && followsDetach(U, Assign))
    return decide(U.E, Need::Exact, {Whole->withSemicolon().erase()});
  if (!Assign.getBeginLoc().isMacroID() &&
      eraseFirstClearing(U.E, &Assign, &U.In->Code->Function))
    return;
  if (isa<CXXNullPtrLiteralExpr>(Assign.getRHS()->IgnoreParenImpCasts()))
    return decide(U.E, Need::Nothing);
  if (!Right)
    return refuse(Reason::InMacro, U.E);
  decide(U.E, Need::Exact, {Right->replace("nullptr")});
}

/// Whether no call can change which place \p E names, or tell when it is named.
static bool isFixedPlace(const Expr &E) {
  return !anyWithin(&E, [](const Stmt &S) {
    const auto *Read = dyn_cast<ImplicitCastExpr>(&S);
    if (!Read || Read->getCastKind() != CK_LValueToRValue)
      return isa<CallExpr>(S) && !isStd(cast<CallExpr>(S).getCalleeDecl());
    const auto *Var = dyn_cast_or_null<VarDecl>(
        Read->getSubExpr()->getReferencedDeclOfCallee());
    return !Var ||
           !(Var->hasLocalStorage() || Var->getType().isConstQualified());
  });
}

/// The pointer takes over the reference that comes with the right-hand side.
void Rewriter::adopt(const Use &U, const BinaryOperator &Assign) {
  const Expr *Value = Assign.getRHS();
  const bool Alone = isStatement(&Assign);
  const std::optional<Span> Left = spanOf(U.E, Source),
                            Right = spanOf(Value, Source);
  if (!Left || !Right)
    return refuse(Reason::InMacro, U.E);
  if (Alone && Target.IsWellKnown)
    offerPairing(U, Assign);
  bool MayBeFull = !isa<VarDecl>(Subject) || Overwrites.contains(&Assign) ||
                   U.In->Code->Function.getParentFunctionOrMethod() ||
                   cast<VarDecl>(Subject).hasGlobalStorage() ||
                   fixedLength(Subject.getType());
  for (FactId Id : U.In->factsOf(&Assign))
    MayBeFull |= U.In->happens(EventKind::Lost, Id);
  // An assignment evaluates its right side first, and a call of Attach last.
  if (Target.AttachAdopts && Alone &&
      (isFixedPlace(*U.E) || !Value->HasSideEffects(Unit.Context))) {
    const Span Between = Left->at(Left->End, Right->Begin.Offset);
    if (Between.text().trim() != "=")
      return refuse(Reason::InMacro, U.E);
    return decide(
        U.E, Need::Exact,
        {Between.replace(Spelling.Attach + "("), Right->insertAfter(")")});
  }
  // Before C++17 the left side, which releases, may be evaluated first.
  if (MayBeFull && (mentionsSubject(Value, U.E) ||
                    (!Unit.Context.getLangOpts().CPlusPlus17 &&
                     Value->HasSideEffects(Unit.Context))))
    return refuse(Reason::Refilled, U.E);
  if (rawAddress(MayBeFull).empty())
    return refuse(Reason::NoSpelling, U.E);
  decide(U.E, Need::Exact,
         {Left->replace("*" + Left->text() + rawAddress(MayBeFull))});
}

void Rewriter::memberInitializer(const Expr *Init,
                                 const FunctionDecl &Constructor) {
  const std::optional<Incoming> What =
      incoming(Init, Init, Unit.analysisOf(Constructor));
  const auto *List = dyn_cast<InitListExpr>(Init);
  if (List && List->getNumInits() == 1 && !fixedLength(Subject.getType()))
    Init = List->getInit(0);
  // A move constructor copies and then nulls, which a smart pointer can do too.
  const Expr *Given = Init->IgnoreImplicit()->IgnoreParenImpCasts();
  if (const auto *Call = dyn_cast<CallExpr>(Given);
      Call && calleeName(Call) == "exchange" &&
      isStd(Call->getDirectCallee()) &&
      isa<CXXNullPtrLiteralExpr>(Call->getArg(1)->IgnoreImplicit()))
    Given = Call->getArg(0);
  const auto *Other = dyn_cast<MemberExpr>(Given);
  if (What == Incoming::Owned && Other && Other->getMemberDecl() == &Subject &&
      Constructor.getNumParams() == 1 &&
      Constructor.getParamDecl(0)->getType()->isRValueReferenceType())
    Covered.insert(Other);
  else if (What == Incoming::Owned)
    return refuse(Reason::Aggregate, Init);
  if (What != Incoming::Null || isa<ImplicitValueInitExpr>(Init) ||
      isa<CXXNullPtrLiteralExpr>(Init->IgnoreParenImpCasts()))
    return;
  const std::optional<Span> Text = spanOf(Init, Source);
  if (!Text)
    return refuse(Reason::InMacro, Init);
  decide(Init, Need::Exact,
         {Text->replace(isa<InitListExpr>(Init) ? "{}" : "nullptr")});
}

/// What follows the declarator: nothing for null, and a statement for an owner.
void Rewriter::initializer() {
  const auto *Var = dyn_cast<VarDecl>(&Subject);
  if (Var && Var->getDefinition())
    Var = Var->getDefinition();
  const Expr *Init =
      Var ? Var->getInit() : cast<FieldDecl>(Subject).getInClassInitializer();
  const auto &Declarator = Var ? *Var : cast<DeclaratorDecl>(Subject);
  if (!Init || (isa<CXXConstructExpr>(Init) && isNull(Init, Unit.Context)))
    return;
  const auto *Function =
      dyn_cast_or_null<FunctionDecl>(Subject.getParentFunctionOrMethod());
  const FunctionAnalysis *In =
      Function && Var ? Unit.analysisOf(*Function) : nullptr;
  const std::optional<Span> Whole =
      spanOf({Declarator.getLocation(), Declarator.getEndLoc()}, Source);
  if (!Whole || Declarator.getLocation().isMacroID())
    return refuse(Reason::InMacro, Subject.getLocation());
  if (fixedLength(Subject.getType()) && !isNull(Init, Unit.Context))
    return refuse(Reason::Aggregate, Init);
  const std::optional<Incoming> What = incoming(Init, Init, In);
  if (!What || *What == Incoming::Shared)
    return;

  const FileText &File = *Whole->File;
  size_t Word = File.wordFrom(Whole->Begin.Offset);
  for (int Brackets = 0; Brackets || File.wordAt(Word + 1) == "[";
       Brackets += (File.wordAt(Word) == "[") - (File.wordAt(Word) == "]"))
    ++Word;
  const unsigned NameEnd =
      File.Words[Word].Offset + File.Words[Word].Text.size();
  const StringRef Opener = File.wordAt(Word + 1);
  unsigned End = Whole->End;
  if (const size_t Next = File.wordFrom(End);
      Opener == "(" && File.wordAt(Next) == ")")
    End = File.Words[Next].Offset + 1;
  const Span Tail = Whole->at(NameEnd, End);
  if (*What == Incoming::Null) {
    // The length of the array may come from its initializer.
    if (File.wordAt(Word - 1) == "[" || Tail.hasComment())
      return refuse(Reason::Declaration, Subject.getLocation());
    Result.Uses[Tail.Begin] = {Tail.replace("")};
    return;
  }

  const DeclStmt *Statement = Unit.Index.Statements.lookup(Var);
  if (Statement && Statement->isSingleDecl() &&
      absorbAddRef(Init, Statement, *In))
    return;
  if (!Statement || !Statement->isSingleDecl() ||
      !isa_and_nonnull<CompoundStmt>(Unit.Index.parentOf(Statement)))
    return refuse(Reason::Declaration, Subject.getLocation());
  const unsigned Begin = Source.position(Statement->getBeginLoc()).Offset;
  const bool OwnLine =
      File.lineStart(Begin) + File.indentAt(Begin).size() == Begin;
  const std::string Next =
      OwnLine ? (";" + File.lineEnding(Begin) + File.indentAt(Begin)).str()
              : "; ";
  const Span Head = Whole->at(NameEnd, File.Words[Word + 2].Offset);
  const std::string Name = nameOf(&Subject).str();
  const bool Attaches = Target.AttachAdopts;
  Edits Changes{Head.replace(
      Next + (Attaches ? Name + Spelling.Attach.str() + "("
                       : "*" + Name + Spelling.Address.str() + " = "))};
  if (Head.hasComment() || (Opener == "=" && File.wordAt(Word + 2) == "{"))
    return refuse(Reason::Declaration, Subject.getLocation());
  if (Opener != "=")
    Changes.push_back(Whole->at(End - 1, End).replace(Attaches ? ")" : ""));
  else if (Attaches)
    Changes.push_back(Tail.insertAfter(")"));
  Result.Uses[Tail.Begin] = std::move(Changes);
}

} // namespace clang::tidy::d3d12
