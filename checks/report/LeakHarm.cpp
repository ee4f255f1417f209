#include "checks/report/LeakHarm.h"
#include "checks/model/Types.h"
#include "checks/source/Constants.h"
#include "checks/source/Loops.h"

namespace clang::tidy::d3d12 {

namespace {

class Assessor {
public:
  Assessor(const FunctionAnalysis &Function, const UnitIndex &Unit,
           SourceText &Source, const Event &E, FactId Jump)
      : Function(Function), Unit(Unit), Source(Source),
        Context(Function.Code->Function.getASTContext()), E(E), Jump(Jump),
        Exit(Jump == NoId ? nullptr : Function.siteOf(Jump).At) {}

  Harm run(ArrayRef<FactId> Releases) const {
    if (isMessageBlob())
      return Harm::LeaksOnFailure;
    const bool Throws = isa_and_nonnull<Expr>(Exit);
    // A machine has few adapters, however long the program runs.
    if (!Throws && repeats() && !Function.fact(E.Related).has(Fact::EndsSearch))
      return Harm::LeaksInLoop;
    if (isApartFromDevice(pointedInterface(Function.Code->Where[E.Cell].Type)))
      return Harm::LeaksLittle;
    if (Throws && Function.fact(Jump).Number == NoId)
      return Harm::LeaksOnThrow;
    return hasFailed(Releases) || isDeclined(Releases) ? Harm::LeaksOnFailure
                                                       : Harm::Leaks;
  }

  bool hasFailed(ArrayRef<FactId> Releases) const {
    return isa_and_nonnull<Expr>(Exit) || returnsFailure() ||
           speaksOfFailure() || findsFailure(Exit ? ArrayRef(Jump) : Releases);
  }

private:
  /// A call makes one only when it has something to complain of.
  bool isMessageBlob() const {
    const Fact &Acquire = Function.fact(E.Related);
    return Acquire.has(Fact::MayBeNull) && !Acquire.has(Fact::ByCallee) &&
           nameOf(pointedInterface(Function.Code->Where[Acquire.Cell].Type))
               .ends_with("Blob");
  }

  /// Whether a call on the path takes the reference when it ends otherwise.
  bool isDeclined(ArrayRef<FactId> Releases) const {
    return llvm::any_of(Story(Function, Source).factsAfter(E.Related, E),
                        [&](FactId Id) {
                          const Site &Call = Function.siteOf(Id);
                          return Function.fact(Id).Kind == Op::Call &&
                                 isa_and_nonnull<CallExpr>(Call.At) &&
                                 llvm::any_of(Releases, [&](FactId Each) {
                                   return Function.siteOf(Each).At == Call.At;
                                 });
                        });
  }

  void addAncestors(const Stmt *S, llvm::DenseSet<const Stmt *> &To) const {
    while (S && To.insert(S).second)
      S = Unit.parentOf(S);
  }

  /// A statement that control is still in after the loss.
  const Stmt *sceneOfLoss() const {
    if (isa_and_nonnull<BreakStmt>(Exit)) {
      const Stmt *Left = Exit;
      while (Left && !isLoop(*Left, Context) && !isa<DoStmt, SwitchStmt>(Left))
        Left = Unit.parentOf(Left);
      return Unit.parentOf(Left);
    }
    if (Exit)
      return dyn_cast<ContinueStmt>(Exit);
    if (E.has(Event::Overwritten))
      return Function.siteOf(E.At).At;
    const Places &Where = Function.Code->Where;
    return Function.cell(E.Cell).Where == Home::Temporary
               ? Function.siteOf(E.Related).At
               : Unit.Statements.lookup(Where[Where.rootOf(E.Cell)].Var);
  }

  /// Whether one loop both obtains the object and loses it.
  bool repeats() const {
    llvm::DenseSet<const Stmt *> Around;
    addAncestors(Function.siteOf(E.Related).At, Around);
    for (const Stmt *S = sceneOfLoss(); S; S = Unit.parentOf(S))
      if (isLoop(*S, Context) && Around.contains(S))
        return true;
    return false;
  }

  static bool isEmpty(const Expr &Value) {
    const Expr *Bare = Value.IgnoreUnlessSpelledInSource()->IgnoreParenCasts();
    if (const auto *Construct = dyn_cast<CXXConstructExpr>(Bare))
      return Construct->getNumArgs() == 0;
    if (const auto *List = dyn_cast<InitListExpr>(Bare))
      return List->getNumInits() == 0;
    if (const auto *Ref = dyn_cast<DeclRefExpr>(Bare))
      return nameOf(Ref->getDecl()) == "nullopt";
    const auto *Number = dyn_cast<IntegerLiteral>(Bare);
    return Number ? Number->getValue().isZero()
                  : isa<CXXNullPtrLiteralExpr, GNUNullExpr>(Bare);
  }

  bool returnsFailure() const {
    const auto *Return = dyn_cast_or_null<ReturnStmt>(Exit);
    const Expr *Value = Return ? Return->getRetValue() : nullptr;
    if (!Value)
      return false;
    if (!Value->getType()->isIntegralOrEnumerationType())
      return isEmpty(*Value);
    const std::optional<int64_t> Own = constantOf(Value, Context);
    if (!Own)
      return false;
    const QualType Type = Function.Code->Function.getReturnType();
    if (*Own < 0 || isHResult(Type))
      return *Own < 0;
    if (Type->isBooleanType())
      return *Own == 0;
    return Own != lastResultOf(Function.Code->Function);
  }

  /// As `Log("cannot create: error %d"); goto fail;` does.
  bool speaksOfFailure() const {
    static constexpr StringRef Words[] = {
        "error",   "err(",       "fail",        "fatal",  "assert",
        "invalid", "unexpected", "unsupported", "unable", "cannot",
        "can't",   "couldn't",   "could not"};
    if (!Exit)
      return false;
    const Stmt *Branch = Unit.parentOf(Exit);
    if (!isa_and_nonnull<CompoundStmt>(Branch) ||
        !isa_and_nonnull<IfStmt, CXXCatchStmt>(Unit.parentOf(Branch)))
      Branch = Exit;
    const StringRef Text = Source.spelling(
        Source.SM.getExpansionRange(Branch->getSourceRange()).getAsRange());
    return llvm::any_of(
        Words, [&](StringRef Word) { return Text.contains_insensitive(Word); });
  }

  /// Whether a test that decides if the object is obtained, or if one of
  /// \p Goals is reached, finds that a call has failed or has given no object.
  bool findsFailure(ArrayRef<FactId> Goals) const {
    llvm::DenseSet<const Stmt *> Guards;
    addAncestors(Function.siteOf(E.Related).At, Guards);
    for (FactId Goal : Goals)
      addAncestors(Function.siteOf(Goal).At, Guards);
    llvm::SmallDenseSet<CellId> Failed;
    const Story Tell(Function, Source);
    // A `goto` may skip a hand-over, where there is no release to skip.
    auto HandsOver = [&](const Event &Each) {
      return Each.Kind == EventKind::Escaped && Each.Origin == E.Origin;
    };
    if (Goals.empty() && llvm::any_of(Function.Events, HandsOver))
      for (FactId Id : Tell.factsAfter(E.Related, E))
        if (isa_and_nonnull<GotoStmt>(Function.siteOf(Id).At))
          addAncestors(Function.siteOf(Id).At, Guards);
    // Before that, a null pointer is only one that is yet to be filled.
    bool IsObtained = false;
    for (FactId Id : Tell.factsAfter(NoId, E)) {
      IsObtained |= Id == E.Related;
      const Fact &F = Function.fact(Id);
      const Site &S = Function.siteOf(Id);
      if (F.Kind == Op::Acquire && F.has(Fact::IsFailed) && F.Source != NoId)
        Failed.insert(F.Source);
      else if ((F.Kind == Op::Set && S.Holds == false) ||
               (F.Kind == Op::Copy && Failed.contains(F.Source)))
        Failed.insert(F.Cell);
      else if (F.written() != NoId)
        Failed.erase(F.Cell);
      if (F.Kind != Op::Assume || !S.Holds ||
          !(Failed.contains(F.Cell) || Tell.failedStatus(Id) ||
            (IsObtained && findsNothing(F))))
        continue;
      const Stmt *Test = S.At;
      while (isa_and_nonnull<Expr>(Test))
        Test = Unit.parentOf(Test);
      if (Guards.contains(Test))
        return true;
    }
    return false;
  }

  /// Of a local. An argument or a field that is null may only be optional.
  bool findsNothing(const Fact &Assume) const {
    const Cell &Tested = Function.cell(Assume.Cell);
    const QualType Type = Function.Code->Where[Assume.Cell].Type;
    if (Tested.Where >= Home::Parameter || Type.isNull())
      return false;
    return Type->isPointerType() || Tested.Kind == CellKind::Smart
               ? Assume.Value.isZero()
               : Assume.Value.High < 0;
  }

  const FunctionAnalysis &Function;
  const UnitIndex &Unit;
  SourceText &Source;
  const ASTContext &Context;
  const Event &E;
  const FactId Jump;
  /// A call, if the jump is its exception.
  const Stmt *Exit;
};

} // namespace

static bool isLastStatement(const Stmt *S, const FunctionDecl &Function) {
  const auto *Body = dyn_cast_or_null<CompoundStmt>(Function.getBody());
  const Stmt *Last = Body && !Body->body_empty() ? Body->body_back() : nullptr;
  while (const auto *Label = dyn_cast_or_null<LabelStmt>(Last))
    Last = Label->getSubStmt();
  return isa<ReturnStmt>(S) && S == Last;
}

FactId skippingJump(const FunctionAnalysis &Function, SourceText &Source,
                    const Event &E, ArrayRef<FactId> Releases) {
  if (Releases.empty() || Function.cell(E.Cell).Kind == CellKind::Smart)
    return NoId;
  const FactGraph &Graph = Function.Code->Graph;
  const std::vector<FactId> Path =
      Story(Function, Source).factsAfter(E.Related, E);
  auto IsUse = [&](FactId Id) {
    const Fact &F = Function.fact(Id);
    return F.Kind == Op::Use && F.Cell == E.Cell && !F.has(Fact::OnlyCompares);
  };
  for (const auto &[Index, Id] : llvm::enumerate(Path)) {
    const Fact &F = Function.fact(Id);
    if (F.Kind != Op::Jump)
      continue;
    const Stmt *Jump = Function.siteOf(Id).At;
    const FactId *Later = llvm::upper_bound(Releases, Id);
    // It has left a search with what it has found, which is used afterwards.
    if (F.Number != NoId && isa<BreakStmt>(Jump) &&
        llvm::any_of(llvm::drop_begin(Path, Index), IsUse)) {
      if (Releases.back() < Graph.Blocks[F.Number].Begin)
        return NoId;
      continue;
    }
    if (F.Number != NoId
            ? Later != Releases.end() && *Later < Graph.Blocks[F.Number].Begin
            : !isLastStatement(Jump, Function.Code->Function))
      return Id;
    // A jump out of the variable's scope loses it there and then.
    if (F.Number != NoId && Jump == Function.siteOf(E.At).At)
      return Id;
  }
  return NoId;
}

bool followsFailure(const FunctionAnalysis &Function, const UnitIndex &Unit,
                    SourceText &Source, const Event &E,
                    ArrayRef<FactId> Releases) {
  return Assessor(Function, Unit, Source, E,
                  skippingJump(Function, Source, E, Releases))
      .hasFailed(Releases);
}

Harm harmOfLeak(const FunctionAnalysis &Function, const UnitIndex &Unit,
                SourceText &Source, const Event &E, FactId Jump,
                ArrayRef<FactId> Releases) {
  return Assessor(Function, Unit, Source, E, Jump).run(Releases);
}

} // namespace clang::tidy::d3d12
