#include "checks/rewrite/Overwrites.h"
#include "checks/model/Types.h"
#include "checks/rewrite/Paths.h"
#include "checks/rewrite/Syntax.h"
#include "checks/source/Search.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::d3d12 {

/// Whether \p Whole, before it comes to \p Fill, may read \p Member: it names
/// that again, or calls the user's code.
static bool mayReadFirst(const Stmt &Whole, const Stmt &Fill,
                         const ValueDecl &Member, SourceText &Source) {
  std::set<Position> Mentions;
  return anyWithin(&Whole, [&](const Stmt &S) {
    if (isa<DeclRefExpr, MemberExpr>(S) &&
        declaresSameEntity(cast<Expr>(S).getReferencedDeclOfCallee(), &Member))
      Mentions.insert(Source.position(S.getEndLoc()));
    const auto *Call = dyn_cast<CallExpr>(&S);
    const auto *Made = dyn_cast<CXXConstructExpr>(&S);
    const Decl *Callee = Call   ? Call->getCalleeDecl()
                         : Made ? Made->getConstructor()
                                : nullptr;
    return Mentions.size() > 1 ||
           ((Call || Made) &&
            !(Callee && Source.SM.isInSystemHeader(Callee->getLocation())) &&
            !anyWithin(&S, [&](const Stmt &Each) { return &Each == &Fill; }));
  });
}

/// The function's own `SAFE_RELEASE(%)`, or else the plain statements.
static Release releaseOf(StringRef Pointer, QualType Type,
                         const FunctionAnalysis &In, UnitAnalysis &Unit) {
  if (std::string Own = checkedRelease(In, Unit.Source); !Own.empty())
    return {Pointer.str(), {std::move(Own)}};
  return {Pointer.str(),
          {plainRelease(Type), nulling(Unit.Context)},
          /*TestsForNull=*/true};
}

std::optional<Edit> releaseBefore(const Event &Drop, const FunctionAnalysis &In,
                                  UnitAnalysis &Unit) {
  const FunctionDecl &Function = In.Code->Function;
  const Site &Fill = In.siteOf(Drop.At);
  const Expr *Named = Fill.Operand ? Fill.Operand->IgnoreParenCasts() : nullptr;
  const ValueDecl &Member = *In.storageOf(Drop.Cell);
  if (In.fact(Drop.At).Kind != Op::Acquire || !alwaysWritesOutput(Fill.At) ||
      !Named || !isInterfacePointer(Named->getType()) ||
      Named->HasSideEffects(Unit.Context) || Function.isTemplated() ||
      Function.isTemplateInstantiation() || In.Code->FirstGap.isValid())
    return std::nullopt;
  const std::optional<Span> Text = spanOf(Named, Unit.Source);
  const Stmt *At = statementOf(Fill.At, Unit.Index);
  if (!Text || !At || !isa_and_nonnull<CompoundStmt>(Unit.Index.parentOf(At)) ||
      !hasRoom(*At, Unit) || !Text->text().contains(nameOf(&Member)) ||
      mayReadFirst(isa<IfStmt>(At) ? *cast<IfStmt>(At)->getCond() : *At,
                   *Fill.At, Member, Unit.Source))
    return std::nullopt;
  const Layout Style = layoutAt(*At, Unit);
  return Edit{placeBefore(*At, Unit.Source), 0,
              Style.Break + Style.spell(releaseOf(Text->text(),
                                                  Named->getType(), In, Unit))};
}

bool mayFindReleased(const FunctionAnalysis &In, FactId Release) {
  const CellId Member = In.fact(Release).Cell;
  const bool Ends = isa<CXXDestructorDecl>(In.Code->Function);
  return comesTo(
      In.Code->Graph, Release,
      [&](const Fact &F) {
        return F.Kind == Op::Exit ? !Ends
                                  : F.Kind == Op::Acquire && F.Cell == Member;
      },
      [&](const Fact &F) {
        return F.Cell == Member && (F.Kind == Op::Set || F.Kind == Op::Copy ||
                                    F.Kind == Op::Destroy);
      });
}

} // namespace clang::tidy::d3d12
