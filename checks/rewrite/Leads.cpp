#include "checks/rewrite/Leads.h"
#include "checks/facts/Paths.h"
#include "checks/model/Types.h"
#include "checks/rewrite/Insertions.h"
#include "checks/rewrite/Syntax.h"
#include "checks/source/Search.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/Regex.h"

namespace clang::tidy::d3d12 {

/// Whether a macro that \p Loc comes from has a second definition, even an
/// empty one.
static bool mayExpandOtherwise(SourceLocation Loc, SourceText &Source) {
  const SourceManager &SM = Source.SM;
  for (; Loc.isMacroID(); Loc = SM.getImmediateExpansionRange(Loc).getBegin()) {
    const FileText &File = Source.around(SM.getSpellingLoc(Loc));
    const llvm::Regex Definition(
        "^[ \t]*#[ \t]*define[ \t]+" +
        llvm::Regex::escape(
            Lexer::getImmediateMacroName(Loc, SM, Source.Language)) +
        "[^[:alnum:]_]");
    if (llvm::count_if(File.Directives, [&](const FileText::Directive &Each) {
          return Definition.match(File.Text.slice(Each.Begin, Each.End));
        }) > 1)
      return true;
  }
  return false;
}

static bool runsOnce(const DoStmt &Loop, const ASTContext &Context) {
  const auto Again = Loop.getCond()->getIntegerConstantExpr(Context);
  return Again && Again->isZero();
}

namespace {

/// `FAILED(v)` or `!v`, for a local or a parameter.
struct Test {
  const VarDecl *Of = nullptr;
  std::string Text;
};

} // namespace

static Test testOf(const IfStmt &If, UnitAnalysis &Unit) {
  if (If.getInit() || If.getConditionVariable() || !If.getCond())
    return {};
  const Expr *Condition = If.getCond()->IgnoreParenImpCasts(),
             *Operand = nullptr;
  const auto *Not = dyn_cast<UnaryOperator>(Condition);
  const auto *Binary = dyn_cast<BinaryOperator>(Condition);
  const bool Fails =
      Binary && Binary->getOpcode() == BO_LT &&
      Binary->getOperatorLoc().isMacroID() &&
      Lexer::getImmediateMacroName(Binary->getOperatorLoc(), Unit.Source.SM,
                                   Unit.Source.Language) == "FAILED";
  if (Fails)
    Operand = Binary->getLHS()->IgnoreParenCasts();
  else if (Not && Not->getOpcode() == UO_LNot)
    Operand = Not->getSubExpr()->IgnoreParenImpCasts();
  else if (Binary && Binary->getOpcode() == BO_EQ &&
           isNull(Binary->getRHS(), Unit.Context))
    Operand = Binary->getLHS()->IgnoreParenImpCasts();
  const auto *Name = dyn_cast_or_null<DeclRefExpr>(Operand);
  const auto *Var = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  if (!Var || !Var->hasLocalStorage() || !Var->getType()->isScalarType() ||
      Var->getType().isVolatileQualified() ||
      (Fails && !isHResult(Var->getType().getUnqualifiedType())))
    return {};
  return {Var, Fails ? ("FAILED(" + nameOf(Var) + ")").str()
                     : ("!" + nameOf(Var)).str()};
}

namespace {

/// Goes back from an exit, one statement at a time.
class Climber {
public:
  Climber(const Stmt &Exit, const Event &Loss, const Holding &Own,
          UnitAnalysis &Unit)
      : Exit(Exit), Loss(Loss), Own(Own), In(Own.In), Unit(Unit),
        Index(Unit.Index) {}

  std::optional<Lead> run() {
    if (mayNeedAnother(Own.type()) ||
        mayExpandOtherwise(Exit.getBeginLoc(), Unit.Source))
      return std::nullopt;
    const auto *Block = dyn_cast<CompoundStmt>(&Exit);
    const Stmt *At = Block ? cross(Block->body_back()) : &Exit;
    if (!Block)
      noteFacts(Exit);
    while (At && (isa<CompoundStmt>(At) || !hasRoom(*At, Unit) ||
                  (Loss.has(Event::AfterUnload) && followsUnload())))
      At = before(*At);
    if (!At || isNamedFrom(*At) || isNeeded() || !isGuardSteady())
      return std::nullopt;
    return Lead{At, isUnderGuard(*At) ? "" : Guard.Text};
  }

private:
  void noteFacts(const Stmt &S) {
    anyWithin(&S, [&](const Stmt &Each) {
      Crossed.insert(In.factsOf(&Each).begin(), In.factsOf(&Each).end());
      return false;
    });
    ReadsError |= readsLastError(S);
  }

  /// \p S, or what it labels, if all its paths go on to the next statement.
  const Stmt *cross(const Stmt *S) {
    if (const auto *Label = dyn_cast_or_null<LabelStmt>(S))
      S = Label->getSubStmt();
    if (!S || anyWithin(S, [&](const Stmt &Each) {
          const auto *Call = dyn_cast<CallExpr>(&Each);
          return isa<ReturnStmt, GotoStmt, BreakStmt, ContinueStmt, LabelStmt,
                     SwitchCase, CXXThrowExpr>(Each) ||
                 (Call && Call->getDirectCallee() &&
                  Call->getDirectCallee()->isNoReturn()) ||
                 llvm::any_of(In.factsOf(&Each), [&](FactId Id) {
                   return In.fact(Id).Kind == Op::Jump;
                 });
        }))
      return nullptr;
    noteFacts(*S);
    return S;
  }

  /// The statement that always comes or starts just before \p S.
  const Stmt *before(const Stmt &S) {
    const Stmt *Parent = Index.parentOf(&S);
    if (const auto *Block = dyn_cast_or_null<CompoundStmt>(Parent))
      return Block->body_front() == &S
                 ? Block
                 : cross(Block->body_begin()[Index.positionOf(&S) - 1]);
    if (const auto *Loop = dyn_cast_or_null<DoStmt>(Parent))
      return Loop->getBody() == &S && runsOnce(*Loop, Unit.Context) ? Loop
                                                                    : nullptr;
    const auto *If = dyn_cast_or_null<IfStmt>(Parent);
    if (!If || If->getThen() != &S || !If->getBeginLoc().isMacroID() ||
        Guard.Of)
      return nullptr;
    Guard = testOf(*If, Unit);
    BelowGuard = Crossed;
    return Guard.Of ? If : nullptr;
  }

  /// Whether \p Id may come before the loss, with the object in its cell.
  bool precedes(FactId Id) const {
    return comesTo(
        In.Code->Graph, Id,
        [&](const Fact &F) { return &F == &In.fact(Loss.At); },
        [&](const Fact &F) {
          return F.Kind == Op::Declare && F.Cell == Loss.Cell;
        });
  }

  bool anyFact(llvm::function_ref<bool(FactId, const Fact &)> Holds) const {
    return llvm::any_of(llvm::seq<FactId>(0, In.Code->Graph.Facts.size()),
                        [&](FactId Id) { return Holds(Id, In.fact(Id)); });
  }

  bool followsUnload() const {
    return anyFact([&](FactId Id, const Fact &F) {
      return F.Kind == Op::Unload && !Crossed.contains(Id) && precedes(Id);
    });
  }

  /// Another configuration may compile more of the text.
  bool isNamedFrom(const Stmt &At) const {
    const SourceManager &SM = Unit.Source.SM;
    const FileText &File = Unit.Source.around(At.getBeginLoc());
    const unsigned Begin =
                       SM.getFileOffset(SM.getExpansionLoc(At.getBeginLoc())),
                   End = SM.getFileOffset(
                       SM.getExpansionRange(Exit.getEndLoc()).getEnd());
    return File.hasConditional(Begin, End) ||
           !File.occurrences(nameOf(&Own.Storage), Begin, End + 1).empty();
  }

  /// Whether \p Other, a second name for the object, may be used with no
  /// reference of its own.
  bool mayLiveOnTie(CellId Other) const {
    const bool MayOwnNothing = anyFact([&](FactId Id, const Fact &F) {
      return F.Cell == Other && !Crossed.contains(Id) &&
             (F.Kind == Op::Release || F.has(Fact::IsBorrowed)) && precedes(Id);
    });
    return MayOwnNothing &&
           (!In.cell(Other).diesWithScope() ||
            anyFact([&](FactId Id, const Fact &F) {
              return F.Kind == Op::Copy || F.Kind == Op::Stash
                         ? F.Source == Other
                         : F.Cell == Other &&
                               (Crossed.contains(Id) || F.has(Fact::MayKeep) ||
                                F.Kind == Op::Escape || F.Kind == Op::Record);
            }));
  }

  /// Whether \p F lets something get at the object other than by its name, and
  /// without a reference.
  bool shares(const Fact &F) const {
    if (F.Kind == Op::Copy || F.Kind == Op::Stash)
      return Own.has(F.Source);
    if (F.Kind == Op::Tie && Own.has(F.Source))
      return mayLiveOnTie(F.Cell);
    return Own.has(F.Cell) && (F.has(Fact::MayKeep) || F.Kind == Op::Escape ||
                               F.Kind == Op::Record);
  }

  bool isNeeded() const {
    const bool Submits =
        anyFact([](FactId, const Fact &F) { return F.Kind == Op::Submit; });
    return ReadsError || anyFact([&](FactId Id, const Fact &F) {
             if (!Crossed.contains(Id))
               return shares(F) && precedes(Id);
             return (F.Kind != Op::Destroy &&
                     (Own.has(F.Cell) || Own.has(F.Source))) ||
                    (Submits && (F.Kind == Op::Wait || F.Kind == Op::Submit));
           });
  }

  bool changesGuard(FactId Id) const {
    return In.fact(Id).written() == In.Code->Where.bound(*Guard.Of);
  }

  bool isGuardSteady() const {
    if (!Guard.Of)
      return true;
    const CellId Tested = In.Code->Where.bound(*Guard.Of);
    return Tested != NoId && In.cell(Tested).ExposedFrom == NoId &&
           llvm::none_of(Crossed, [&](FactId Id) {
             return !BelowGuard.contains(Id) && changesGuard(Id);
           });
  }

  /// Whether the `if` around \p At has just made the same test.
  bool isUnderGuard(const Stmt &At) const {
    const auto *Block = dyn_cast_or_null<CompoundStmt>(Index.parentOf(&At));
    const auto *If = dyn_cast_or_null<IfStmt>(Index.parentOf(Block));
    return Guard.Of && Block && If && If->getThen() == Block &&
           testOf(*If, Unit).Of == Guard.Of &&
           testOf(*If, Unit).Text == Guard.Text &&
           !anyWithin(Block, [&](const Stmt &S) {
             return isa<LabelStmt, SwitchCase>(S) ||
                    llvm::any_of(In.factsOf(&S),
                                 [&](FactId Id) { return changesGuard(Id); });
           });
  }

  const Stmt &Exit;
  const Event &Loss;
  const Holding &Own;
  const FunctionAnalysis &In;
  UnitAnalysis &Unit;
  const UnitIndex &Index;
  /// The facts that would come after the release, and those of them that come
  /// after the macro's test.
  llvm::DenseSet<FactId> Crossed, BelowGuard;
  Test Guard;
  bool ReadsError = false;
};

} // namespace

std::optional<Lead> leadOf(const Stmt &Exit, const Event &Loss,
                           const Holding &Own, UnitAnalysis &Unit) {
  return Climber(Exit, Loss, Own, Unit).run();
}

} // namespace clang::tidy::d3d12
