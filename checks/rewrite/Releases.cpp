// A release, with its null test and its nulling, goes away where the end of the
// scope or an assignment does the same at the same point, and becomes Reset()
// elsewhere.

#include "checks/facts/Paths.h"
#include "checks/model/Types.h"
#include "checks/rewrite/Rewriter.h"
#include "checks/source/Loops.h"
#include "checks/source/Search.h"
#include "checks/source/Settings.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::d3d12 {

bool Rewriter::isStatement(const Stmt *S) const {
  while (isa_and_nonnull<ParenExpr, FullExpr>(Unit.Index.parentOf(S)))
    S = Unit.Index.parentOf(S);
  const Stmt *Parent = Unit.Index.parentOf(S);
  if (const auto *If = dyn_cast_or_null<IfStmt>(Parent))
    return S == If->getThen() || S == If->getElse();
  if (const auto *For = dyn_cast_or_null<ForStmt>(Parent))
    return S == For->getBody();
  if (const auto *For = dyn_cast_or_null<CXXForRangeStmt>(Parent))
    return S == For->getBody();
  if (const auto *While = dyn_cast_or_null<WhileStmt>(Parent))
    return S == While->getBody();
  if (const auto *Do = dyn_cast_or_null<DoStmt>(Parent))
    return S == Do->getBody();
  return isa_and_nonnull<CompoundStmt, LabelStmt, SwitchCase>(Parent) &&
         !isa_and_nonnull<StmtExpr>(Unit.Index.parentOf(Parent));
}

const Stmt *Rewriter::sibling(const Stmt *S, int Offset) const {
  while (isa_and_nonnull<ParenExpr, FullExpr>(Unit.Index.parentOf(S)) ||
         (Offset > 0 &&
          isa_and_nonnull<LabelStmt, SwitchCase>(Unit.Index.parentOf(S))))
    S = Unit.Index.parentOf(S);
  const auto *Block = dyn_cast_or_null<CompoundStmt>(Unit.Index.parentOf(S));
  const int64_t Index = Block ? int64_t(Unit.Index.positionOf(S)) + Offset : -1;
  return Index >= 0 && Index < Block->size() ? Block->body_begin()[Index]
                                             : nullptr;
}

bool Rewriter::isCovered(const Stmt *S) const {
  for (; S; S = Unit.Index.parentOf(S))
    if (Covered.contains(S))
      return true;
  return false;
}

bool Rewriter::isPlace(const Expr *E, const Use &U) const {
  llvm::FoldingSetNodeID A, B;
  E->IgnoreParenImpCasts()->Profile(A, Unit.Context, /*Canonical=*/true);
  U.E->Profile(B, Unit.Context, /*Canonical=*/true);
  return A == B;
}

bool Rewriter::isNullTest(const Expr *Condition, const Use &U) const {
  const auto *Test = dyn_cast<BinaryOperator>(Condition->IgnoreParenImpCasts());
  if (!Test || Test->getOpcode() != BO_NE)
    return isPlace(Condition, U);
  return (isPlace(Test->getLHS(), U) && isNull(Test->getRHS(), Unit.Context)) ||
         (isPlace(Test->getRHS(), U) && isNull(Test->getLHS(), Unit.Context));
}

bool Rewriter::isNulling(const Stmt *S, const Use &U) const {
  const auto *E = dyn_cast_or_null<Expr>(S);
  const auto *Assign =
      E ? dyn_cast<BinaryOperator>(E->IgnoreParens()) : nullptr;
  return Assign && Assign->getOpcode() == BO_Assign &&
         isPlace(Assign->getLHS(), U) && isNull(Assign->getRHS(), Unit.Context);
}

/// The call that releases \p U: its own Release(), or a helper that does no
/// more.
const Expr *Rewriter::releaseCall(const Use &U) const {
  const Expr *Value = outermostImplicit(U.E);
  const Stmt *Parent = above(Value);
  if (const auto *Member =
          dyn_cast_or_null<MemberExpr>(above(outermostCast(Value))))
    return nameOf(Member->getMemberDecl()) == "Release"
               ? dyn_cast<CallExpr>(above(Member))
               : nullptr;
  if (const auto *Unary = dyn_cast_or_null<UnaryOperator>(Parent);
      Unary && Unary->getOpcode() == UO_AddrOf)
    Value = Unary;
  const auto *Call = dyn_cast_or_null<CallExpr>(above(outermostCast(Value)));
  const FunctionDecl *Callee =
      Call && Call->getNumArgs() == 1 ? Call->getDirectCallee() : nullptr;
  const Contract *Known =
      Callee && !isa<CXXMemberCallExpr, CXXOperatorCallExpr>(Call) &&
              isStatement(Call)
          ? Unit.contractOf(*Callee)
          : nullptr;
  if (!Known || !Known->Quiet || Known->Ports.size() != 1 ||
      !Known->Writes.empty() ||
      Known->Ports[0].Path.Root != PortPath::Parameter ||
      Known->Ports[0].Path.Steps.size() !=
          (Value != U.E && isa<UnaryOperator>(Value)))
    return nullptr;
  for (const auto &[Each, Does] : llvm::enumerate(Known->Ports[0].On))
    if (Known->mayEndIn(Outcome(Each)) &&
        (Does.Before != Effect::Releases || Does.After > Effect::Null))
      return nullptr;
  return Call;
}

bool Rewriter::onlyReleases(const Stmt *S, const Use &U) const {
  if (const auto *E = dyn_cast<Expr>(S)) {
    E = E->IgnoreParenCasts()->IgnoreImplicit();
    if (const auto *Comma = dyn_cast<BinaryOperator>(E);
        Comma && Comma->isCommaOp())
      return onlyReleases(Comma->getLHS(), U) &&
             onlyReleases(Comma->getRHS(), U);
    if (const auto *Choice = dyn_cast<ConditionalOperator>(E))
      return isNullTest(Choice->getCond(), U) &&
             onlyReleases(Choice->getTrueExpr(), U) &&
             !Choice->getFalseExpr()->HasSideEffects(Unit.Context);
    return E == releaseCall(U) || isNulling(E, U) || isa<IntegerLiteral>(E);
  }
  if (const auto *If = dyn_cast<IfStmt>(S))
    return If->getCond() && !If->getInit() && !If->getConditionVariable() &&
           isNullTest(If->getCond(), U) && onlyReleases(If->getThen(), U) &&
           (!If->getElse() || isa<NullStmt>(If->getElse()));
  if (const auto *Do = dyn_cast<DoStmt>(S))
    return !isLoop(*Do, Unit.Context) && onlyReleases(Do->getBody(), U);
  if (const auto *Block = dyn_cast<CompoundStmt>(S))
    return Block->size() <= 4 &&
           llvm::all_of(Block->body(), [&](const Stmt *Each) {
             return onlyReleases(Each, U);
           });
  return isa<NullStmt>(S) && !cast<NullStmt>(S)->hasLeadingEmptyMacro();
}

/// Whether the order matters in which two holders let go.
static bool areOrdered(QualType First, QualType Second) {
  return !Second.isNull() && heldInterface(Second) &&
         (mayNeedAnother(First) || mayNeedAnother(Second));
}

/// Whether the end of \p Later may free the bytes or the object that the one in
/// \p Holder needs.
static bool mayHoldNeedOf(const ValueDecl &Holder, const ValueDecl &Later) {
  return mayNeedAnother(Holder.getType()) && Later.getType().isDestructedType();
}

/// The members declared after \p Field are destroyed before it.
static bool mayWaitForItsTurn(const FieldDecl &Field, SourceText &Source) {
  const Position Own = Source.position(Field.getLocation());
  llvm::SmallDenseSet<const Type *, 8> Judged;
  auto MayDiffer = [&](QualType Type) {
    const RecordDecl *Class = withoutBounds(Type)->getAsRecordDecl();
    return Class && !isSmartPointer(withoutBounds(Type)) &&
           Source.mayDiffer(*Class);
  };
  return !Source.around(Own.Loc).hasConditional(
             Own.Offset,
             Source.position(Field.getParent()->getEndLoc()).Offset) &&
         llvm::all_of(
             llvm::drop_begin(Field.getParent()->fields(),
                              Field.getFieldIndex() + 1),
             [&](const FieldDecl *Later) {
               return !Judged.insert(Later->getType().getTypePtr()).second ||
                      (isQuietToDestroy(Later->getType()) &&
                       !MayDiffer(Later->getType()) &&
                       !areOrdered(Field.getType(), Later->getType()) &&
                       !mayHoldNeedOf(Field, *Later));
             });
}

/// Whether a macro between \p From and \p S, in a block around that, may
/// declare a guard in another configuration.
static bool mayBeGuarded(const Stmt *S, const Position &From,
                         UnitAnalysis &Unit) {
  for (const Stmt *Above; (Above = Unit.Index.parentOf(S)); S = Above)
    if (const auto *Block = dyn_cast<CompoundStmt>(Above))
      for (const Stmt *Each :
           ArrayRef(Block->body_begin(), Unit.Index.positionOf(S))) {
        const auto *Empty = dyn_cast<NullStmt>(Each);
        const auto *E = dyn_cast<Expr>(Each);
        const SourceLocation Loc = Each->getBeginLoc();
        if (((Empty && Empty->hasLeadingEmptyMacro()) ||
             (E && Loc.isMacroID() && !Unit.Source.SM.isInSystemMacro(Loc) &&
              !E->HasSideEffects(Unit.Context))) &&
            From < Unit.Source.position(Loc))
          return true;
      }
  return false;
}

/// Whether every configuration that has \p From has the same code up to \p To.
/// An #if around \p From may end after \p Release.
static bool isAlwaysAlike(const Position &From, const Position &Release,
                          const Position &To, SourceText &Source) {
  const FileText &File = Source.around(From.Loc);
  return From.File == To.File && From.File == Release.File &&
         !File.hasConditional(From.Offset, Release.Offset) &&
         llvm::none_of(File.Directives, [&](const FileText::Directive &Each) {
           return Each.Begin >= From.Offset && Each.Begin < To.Offset &&
                  (Each.Kind == FileText::Directive::If ||
                   Each.Kind == FileText::Directive::Include);
         });
}

/// Whether the pointer in \p Own is read or written between \p Last and its
/// end. An assignment of null does not mind what it finds there.
bool Rewriter::isTouchedAfter(const FunctionAnalysis &In, FactId Last,
                              CellId Own) const {
  const Cell &Root = In.cell(In.Code->Where.rootOf(Own));
  return comesTo(
      In.Code->Graph, Last,
      [&](const Fact &F) {
        if ((F.Cell != Own && F.Source != Own) || F.Kind == Op::Forget)
          return false;
        const Stmt *At = In.Code->Sites[F.Site].At;
        const auto *Assign = dyn_cast_or_null<BinaryOperator>(At);
        return !isCovered(At) &&
               !(F.Kind == Op::Set && Assign && isStatement(Assign) &&
                 isNull(Assign->getRHS(), Unit.Context));
      },
      [&](const Fact &F) {
        return F.Kind == Op::Unwind && Root.diesWithScope() &&
               F.Number <= Root.Depth;
      });
}

/// Whether leaving out the release of \p U changes nothing.
bool Rewriter::isRedundant(const Use &U, const Stmt *Statement) const {
  const FunctionDecl &Function = U.In->Code->Function;
  const auto *Var = dyn_cast<VarDecl>(&Subject);
  if (Var ? Var->hasGlobalStorage() || Var->getDeclContext() != &Function
          : !isa<CXXDestructorDecl>(Function) ||
                Function.getParent() != Subject.getDeclContext())
    return false;
  if (!Var && !mayWaitForItsTurn(cast<FieldDecl>(Subject), Source))
    return false;
  if (Var && llvm::any_of(Function.decls(), [&](const Decl *D) {
        return isa<VarDecl>(D) && mayHoldNeedOf(*Var, *cast<VarDecl>(D)) &&
               Source.SM.isPointWithin(D->getLocation(), Var->getLocation(),
                                       scopeEnd(*Var, Unit.Index));
      }))
    return false;
  // Another configuration may have calls here that this one does not.
  const Position From =
      Source.position(Var ? Var->getLocation() : Function.getBeginLoc());
  const Position To =
      Source.position(Var ? scopeEnd(*Var, Unit.Index) : Function.getEndLoc());
  if (!isAlwaysAlike(From, Source.position(Statement->getEndLoc()), To,
                     Source) ||
      mayBeGuarded(Statement, From, Unit))
    return false;

  bool Seen = false;
  for (FactId Id : U.In->factsOf(Statement)) {
    const Fact &F = U.In->fact(Id);
    if (F.Kind != Op::Release)
      continue;
    if (llvm::any_of(llvm::drop_begin(U.In->Code->Graph.Facts, Id),
                     [&](const Fact &Later) {
                       return (Later.Kind == Op::Release ||
                               Later.Kind == Op::Reset) &&
                              Later.Cell != F.Cell && Later.Cell != NoId &&
                              areOrdered(U.E->getType(),
                                         U.In->Code->Where[Later.Cell].Type);
                     }))
      return false;
    CellId Own = F.Cell;
    for (FactId Other : U.In->factsNaming(U.E))
      if (U.In->fact(Other).Kind == Op::Copy &&
          U.In->fact(Other).Cell == F.Cell)
        Own = U.In->fact(Other).Source;
    const CellId Root = U.In->Code->Where.rootOf(Own);
    const Cell &C = U.In->cell(Root);
    if (Var ? C.Depth == 0
            : Root != U.In->Code->Where.This || C.diesWithScope())
      return false;
    if (!U.In->Index.endsQuietlyAfter(Id, Var ? int64_t(C.Depth) : -1) ||
        isTouchedAfter(*U.In, Id, Own))
      return false;
    Seen = true;
  }
  return Seen;
}

/// Whether the last statement of \p Block may be deleted as a release.
static bool endsInRelease(const CompoundStmt &Block,
                          const FunctionAnalysis &In) {
  auto Releases = [&](const Stmt &S) {
    return llvm::any_of(In.factsOf(&S), [&](FactId Id) {
      return In.fact(Id).Kind == Op::Release;
    });
  };
  const Stmt *Last = Block.body_back();
  return isa<NullStmt, BinaryOperator>(Last) || anyWithin(Last, Releases);
}

static bool isPure(const Stmt &S, const ASTContext &Context) {
  const auto *E = dyn_cast<Expr>(&S);
  return E ? !E->HasSideEffects(Context)
           : llvm::all_of(S.children(), [&](const Stmt *Child) {
               return !Child || isPure(*Child, Context);
             });
}

/// `other.p->AddRef(); p->Release(); p = other.p;` allows for `other` being
/// this object, whose pointer a Reset() would null too soon.
void Rewriter::refuseSelfAssignment(ArrayRef<Use> Uses) {
  for (const Use &Added : Uses) {
    if (llvm::none_of(Added.In->factsNaming(Added.E), [&](FactId Id) {
          return Added.In->fact(Id).Kind == Op::AddRef;
        }))
      continue;
    bool Released = false;
    for (const Use &Next : Uses.drop_front(&Added - Uses.data() + 1)) {
      if (Next.In != Added.In)
        break;
      if (!isPlace(Next.E, Added))
        Released |= releaseCall(Next) != nullptr;
      else if (Released)
        return refuse(Reason::ReadAfterRelease, Next.E);
    }
  }
}

const Stmt *Rewriter::statementAfter(const Stmt *S) const {
  do
    S = sibling(S, 1);
  while (isa_and_nonnull<NullStmt>(S));
  return S;
}

/// The statement that nulls \p U after \p Statement, with nothing between them
/// but the releases and nullings of other pointers.
const Stmt *Rewriter::nullingAfter(const Stmt *Statement, const Use &U) const {
  constexpr int MaxBetween = 16;
  const Stmt *Next = statementAfter(Statement);
  for (int Count = 0; Next && Count != MaxBetween; ++Count) {
    if (isNulling(Next, U))
      return Next;
    const auto *Assign = dyn_cast<BinaryOperator>(Next);
    const bool IsQuiet =
        Assign ? Assign->getOpcode() == BO_Assign &&
                     isNull(Assign->getRHS(), Unit.Context)
               : isa<CXXMemberCallExpr>(Next) && calleeName(Next) == "Release";
    if (!IsQuiet || mentionsSubject(Next, nullptr))
      break;
    Next = statementAfter(Next);
  }
  return nullptr;
}

/// The statement after \p Statement, if it only assigns a local to \p U.
const Stmt *Rewriter::overwriteAfter(const Stmt *Statement,
                                     const Use &U) const {
  const auto *Assign =
      dyn_cast_or_null<BinaryOperator>(statementAfter(Statement));
  if (!Assign || Assign->getOpcode() != BO_Assign || !Target.IsWellKnown ||
      !isPlace(Assign->getLHS(), U) || U.E->HasSideEffects(Unit.Context) ||
      Assign->getOperatorLoc().isMacroID())
    return nullptr;
  const auto *Given =
      dyn_cast<DeclRefExpr>(Assign->getRHS()->IgnoreParenImpCasts());
  const auto *Local = Given ? dyn_cast<VarDecl>(Given->getDecl()) : nullptr;
  const std::optional<Span> Before = spanOf(Statement, Source),
                            Own = spanOf(Assign, Source);
  // A reference may be to the same pointer, and a macro between them may do
  // something in another configuration.
  return Local && Local != &Subject && Local->hasLocalStorage() &&
                 Local->getType()->isPointerType() && Before && Own &&
                 !Given->getLocation().isMacroID() &&
                 Own->at(Before->End, Own->Begin.Offset)
                     .text()
                     .trim(" \t\r\n;")
                     .empty()
             ? Assign
             : nullptr;
}

/// `if (SUCCEEDED(hr = Call()))` with nothing left to guard is an assignment.
bool Rewriter::eraseTest(const Use &U, const Stmt *Test) {
  const auto *If = dyn_cast_or_null<IfStmt>(Test);
  const std::optional<Span> Own = If ? spanOf(If, Source) : std::nullopt;
  if (!Own || If->getElse() || If->getInit() || If->getBeginLoc().isMacroID() ||
      !isa_and_nonnull<CompoundStmt>(above(If)))
    return false;
  const Span Whole = Own->withSemicolon();
  const FileText &File = *Whole.File;
  const size_t First = File.wordFrom(Whole.Begin.Offset);
  const unsigned Begin = File.Words[First + 4].Offset;
  std::optional<Span> Kept;
  anyWithin(If->getCond(), [&](const Stmt &S) {
    const auto *Assign = dyn_cast<BinaryOperator>(&S);
    if (Assign && Assign->getOpcode() == BO_Assign)
      Kept = spanOf(Assign, Source);
    return Kept.has_value();
  });
  if (!Kept || Kept->Begin.Offset != Begin ||
      File.wordAt(First + 2) != "SUCCEEDED" ||
      File.wordAt(File.wordFrom(Kept->End)) != ")" ||
      File.wordAt(File.wordFrom(Kept->End) + 1) != ")")
    return false;
  const Span Head = Whole.at(Whole.Begin.Offset, Begin),
             Tail = Whole.at(Kept->End, Whole.End);
  // A status that nothing else reads would draw a compiler's warning.
  const unsigned End = Source.position(U.In->Code->Function.getEndLoc()).Offset;
  if (Head.hasComment() || Tail.hasComment() ||
      File.occurrences(File.wordAt(First + 4), Whole.End, End).empty())
    return false;
  decide(U.E, Need::Exact, {Head.replace(""), Tail.replace(";")});
  return true;
}

/// A loop that only releases the elements goes as a whole.
bool Rewriter::eraseLoop(const Use &U, const Stmt *Loop) {
  const auto *For = dyn_cast_or_null<ForStmt>(Loop);
  const bool IsCounted = For && isa_and_nonnull<DeclStmt>(For->getInit()) &&
                         isPure(*For->getInit(), Unit.Context) &&
                         For->getCond() &&
                         !For->getCond()->HasSideEffects(Unit.Context) &&
                         isa_and_nonnull<UnaryOperator>(For->getInc());
  const auto *Range = dyn_cast_or_null<CXXForRangeStmt>(Loop);
  const bool IsPlainRange = Range && !Range->getInit() &&
                            isPure(*Range->getRangeInit(), Unit.Context);
  if ((!IsCounted && !IsPlainRange) ||
      !isa_and_nonnull<CompoundStmt>(above(Loop)) ||
      (!sibling(Loop, -1) && !sibling(Loop, 1) && above(above(Loop))))
    return false;
  const std::optional<Span> Whole = spanOf(Loop, Source);
  if (!Whole || Whole->hasComment())
    return false;
  const Span All = Whole->withSemicolon();
  cover(Loop, All);
  decide(U.E, Need::Exact, {All.erase()});
  return true;
}

/// The largest statement around \p Call that does nothing else, and is written
/// in one place.
const Stmt *Rewriter::wholeRelease(const Use &U, const Expr *Call) const {
  const Stmt *Statement = nullptr;
  for (const Stmt *S = Call; S && onlyReleases(S, U);
       S = Unit.Index.parentOf(S)) {
    const std::optional<Span> Text = spanOf(S, Source);
    const bool IsOwnBlock =
        isa<CompoundStmt>(S) && !S->getBeginLoc().isMacroID();
    if (Text && isStatement(S) && !IsOwnBlock &&
        (!Statement || !Text->hasComment()))
      Statement = S;
  }
  return Statement;
}

void Rewriter::release(const Use &U, const Expr *Call) {
  if (U.E->getType().isConstQualified())
    return refuse(Reason::UnknownUse, U.E);
  for (const Stmt *S = Call; S; S = Unit.Index.parentOf(S))
    if (testsSetting(*S, Unit.Context))
      return refuse(Reason::Inactive, Call);
  // Another class may have another Release().
  const auto *Method = dyn_cast<CXXMemberCallExpr>(Call);
  if (hasOtherDefinition(Call->getEndLoc(), Source) ||
      (Method &&
       isa<ExplicitCastExpr>(
           Method->getImplicitObjectArgument()->IgnoreParenImpCasts())))
    return releaseInPlace(U, Call);
  const Stmt *Statement = wholeRelease(U, Call);
  const std::optional<Span> Own = spanOf(U.E, Source);
  if (!Statement || !Own ||
      (Statement != Call && U.E->HasSideEffects(Unit.Context, false)))
    return releaseInPlace(U, Call);

  Span Text = spanOf(Statement, Source)->withSemicolon();
  Edits Changes;
  Covered.insert(Statement);
  const Stmt *Last = Statement;
  if (const Stmt *Next = nullingAfter(Statement, U))
    if (const std::optional<Span> Nulling = spanOf(Next, Source);
        Nulling && !Next->getBeginLoc().isMacroID() &&
        !Text.File->hasConditional(Text.End, Nulling->Begin.Offset)) {
      Covered.insert(Next);
      const Span Whole = Nulling->withSemicolon();
      const StringRef Between =
          Text.File->Text.slice(Text.End, Whole.Begin.Offset);
      if (Between.trim(" \t;").empty())
        Text.End = Whole.End;
      else
        Changes.push_back(Whole.erase());
      if (statementAfter(Statement) == Next)
        Last = Next;
    }

  // An empty block or a label with no statement would be left behind.
  const Stmt *Parent = above(Statement);
  const Stmt *Holder = isa<CompoundStmt>(Parent) ? Parent : above(Parent);
  const auto *Block = isa<CompoundStmt, LabelStmt>(Parent)
                          ? dyn_cast_or_null<CompoundStmt>(Holder)
                          : nullptr;
  const bool IsFirst = !isa<CompoundStmt>(Parent) || !sibling(Statement, -1);
  const bool Empties = Block && IsFirst &&
                       (above(Block) || isa<LabelStmt>(Parent)) &&
                       endsInRelease(*Block, *U.In);
  const bool MayGo = !U.E->HasSideEffects(Unit.Context, false) &&
                     !Source.SM.isMacroArgExpansion(Statement->getBeginLoc());
  const bool Redundant = MayGo && isRedundant(U, Call);
  const bool FillsBlock = Block && IsFirst && !statementAfter(Last);
  const Stmt *Around = FillsBlock ? above(Block) : Parent;
  if (Redundant && (eraseLoop(U, Around) || eraseTest(U, Around)))
    return;
  const Stmt *Overwrite = MayGo && Block ? overwriteAfter(Last, U) : nullptr;
  if (Overwrite)
    Overwrites.insert(Overwrite);
  Changes.push_back(Overwrite || (Redundant && Block && !Empties)
                        ? Text.erase()
                        : Text.replace(Own->text() + Spelling.Reset + ";"));
  decide(U.E, Need::Exact, Changes);
}

/// A release whose count is read, or that a macro mixes with other work.
void Rewriter::releaseInPlace(const Use &U, const Expr *Call) {
  if (!isa<CXXMemberCallExpr>(Call))
    return refuse(Reason::InMacro, U.E);
  const std::optional<Span> Own = spanOf(U.E, Source);
  if (!Own)
    return refuse(Reason::InMacro, U.E);
  const auto *Comma = dyn_cast_or_null<BinaryOperator>(above(Call));
  if (const std::optional<Span> Whole = spanOf(Call, Source);
      Whole && Comma && Comma->isCommaOp() && Comma->getLHS() == Call &&
      Whole->Begin.Offset == Own->Begin.Offset)
    return decide(U.E, Need::Exact,
                  {Whole->replace(Own->text() + Spelling.Reset)});
  // A macro that nulls the pointer straight after can work on it raw.
  const Stmt *Statement = Call;
  while (Statement && !isStatement(Statement))
    Statement = Unit.Index.parentOf(Statement);
  const SourceLocation Expansion = Source.SM.getExpansionLoc(Call->getEndLoc());
  if (Statement && !spanOf(Call, Source))
    for (int Offset = 1; const Stmt *Next = sibling(Statement, Offset);
         ++Offset) {
      if (Source.SM.getExpansionLoc(Next->getEndLoc()) != Expansion ||
          isa<ReturnStmt, GotoStmt>(Next))
        break;
      if (isNulling(Next, U)) {
        RawExpansions.insert(Expansion);
        return decide(U.E, Need::RawView);
      }
    }
  decide(U.E, Need::Exact, {Own->append(Spelling.Detach)});
}

} // namespace clang::tidy::d3d12
