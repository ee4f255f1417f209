#include "checks/rewrite/Turns.h"
#include "checks/facts/Paths.h"
#include "checks/source/Search.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/ADT/SetVector.h"

namespace clang::tidy::d3d12 {

const Expr *conditionOf(const Stmt &Loop) {
  if (const auto *For = dyn_cast<ForStmt>(&Loop))
    return For->getCond();
  return isa<WhileStmt>(Loop) ? cast<WhileStmt>(Loop).getCond() : nullptr;
}

namespace {
class Turn {
public:
  Turn(const Stmt &Loop, FactId Fill, const FunctionAnalysis &In,
       const UnitIndex &Index)
      : Loop(Loop), For(dyn_cast<ForStmt>(&Loop)),
        Body(For ? For->getBody() : cast<WhileStmt>(Loop).getBody()),
        Call(In.siteOf(Fill).At), Pointer(In.fact(Fill).Cell), In(In),
        Index(Index) {}

  std::optional<TurnEnds> run() const {
    auto NamesPointer = [&](const Stmt &S) {
      return isa<DeclRefExpr>(S) &&
             cast<DeclRefExpr>(S).getDecl() == In.storageOf(Pointer);
    };
    if (!isa<CompoundStmt>(Body) ||
        anyWithin(Body, llvm::IsaPred<LabelStmt, CXXTryStmt>) ||
        (For && anyWithin(For->getInc(), NamesPointer)))
      return std::nullopt;
    Ends Owning, Unused, Spent;
    for (const auto &[Id, F] : llvm::enumerate(In.Code->Graph.Facts)) {
      if (isFill(Id)) {
        walk(Id, [&](const Fact &Each) { return spends(Each); }, Owning);
        walk(Id, [&](const Fact &Each) { return shows(Each); }, Unused);
      } else if (spends(F) && isWithin(Id, *Body)) {
        walk(Id, [](const Fact &) { return false; }, Spent);
      }
    }
    TurnEnds Result;
    for (const Stmt *End : Owning) {
      if (Spent.contains(End))
        return std::nullopt;
      Result[End] = Unused.contains(End);
    }
    return Result;
  }

private:
  using Ends = llvm::SmallSetVector<const Stmt *, 4>;

  bool isFill(FactId Id) const {
    return In.fact(Id).Kind == Op::Acquire && In.fact(Id).Cell == Pointer &&
           In.siteOf(Id).At == Call;
  }

  bool isWithin(FactId Id, const Stmt &Whole) const {
    return In.fact(Id).Site != NoId && Index.isWithin(In.siteOf(Id).At, &Whole);
  }

  /// Whether the pointer may own nothing after \p F, or not be the only holder.
  bool spends(const Fact &F) const {
    if (F.Kind == Op::Copy || F.Kind == Op::Stash)
      return F.Source == Pointer || F.Cell == Pointer;
    return F.Cell == Pointer && F.Kind != Op::Use && F.Kind != Op::Assume &&
           F.Kind != Op::Compare && F.Kind != Op::Tie;
  }

  /// Whether no path goes on from \p F with null.
  bool shows(const Fact &F) const {
    return F.Cell == Pointer && F.has(Fact::Dereferences);
  }

  bool isOwnContinue(FactId Id) const {
    const Stmt *S = In.fact(Id).Kind == Op::Jump ? In.siteOf(Id).At : nullptr;
    if (!isa_and_nonnull<ContinueStmt>(S))
      return false;
    while (S && !isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(S))
      S = Index.parentOf(S);
    return S == &Loop;
  }

  /// Adds the ends that a path from \p From comes to, unless a fact \p Stops
  /// it.
  void walk(FactId From, llvm::function_ref<bool(const Fact &)> Stops,
            Ends &To) const {
    walkAfter(In.Code->Graph, From, [&](FactId Id) {
      if (isOwnContinue(Id) || isFill(Id)) {
        To.insert(isFill(Id) ? Body : In.siteOf(Id).At);
        return false;
      }
      // A path that has left the loop and comes back is no turn.
      return !Stops(In.fact(Id)) && (In.fact(Id).Site == NoId ||
                                     !In.siteOf(Id).At || isWithin(Id, Loop));
    });
  }

  const Stmt &Loop;
  const ForStmt *const For;
  const Stmt *const Body, *const Call;
  const CellId Pointer;
  const FunctionAnalysis &In;
  const UnitIndex &Index;
};
} // namespace

std::optional<TurnEnds> owningTurnEnds(const Stmt &Loop, FactId Fill,
                                       const FunctionAnalysis &In,
                                       const UnitIndex &Index) {
  return Turn(Loop, Fill, In, Index).run();
}

} // namespace clang::tidy::d3d12
