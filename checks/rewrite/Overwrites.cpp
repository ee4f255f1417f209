#include "checks/rewrite/Overwrites.h"
#include "checks/facts/Paths.h"
#include "checks/model/Types.h"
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

/// Whether the old object can go before \p Write: the write always happens, and
/// what it brings has a reference of its own.
static bool needsNoOldObject(FactId Write, const FunctionAnalysis &In) {
  const Fact &F = In.fact(Write);
  if (F.Kind == Op::Acquire)
    return alwaysWritesOutput(In.siteOf(Write).At);
  const auto *Assign = dyn_cast_or_null<BinaryOperator>(In.siteOf(Write).At);
  return Assign && !F.has(Fact::ByCallee) &&
         (F.nulls() ||
          (F.Kind == Op::Copy && In.happens(EventKind::Adopted, Write) &&
           !In.happens(EventKind::SharedIn, Write) &&
           isa<DeclRefExpr>(Assign->getRHS()->IgnoreParenCasts())));
}

ReleaseHelpers::Helper ReleaseHelpers::find(const std::string &File) const {
  for (const FunctionDecl *Function : Unit.Index.Functions) {
    if (Unit.Source.position(Function->getLocation()).File != File)
      continue;
    const FunctionAnalysis &In = *Unit.analysisOf(*Function);
    // Only a macro is sure to be found from any class and namespace.
    for (const auto &[Id, F] : llvm::enumerate(In.Code->Graph.Facts))
      if (F.Kind == Op::Release && !F.has(Fact::ByCallee))
        if (std::string Pattern = checkedRelease(In, Id, Unit.Source);
            !Pattern.empty())
          return {std::move(Pattern),
                  Unit.Source.SM.getSpellingLoc(In.siteOf(Id).At->getEndLoc())};
  }
  return {};
}

std::string ReleaseHelpers::at(const FunctionAnalysis &In) {
  if (std::string Own = checkedRelease(In, Unit.Source); !Own.empty())
    return Own;
  const Position Here = Unit.Source.position(In.Code->Function.getLocation());
  const auto [Known, IsNew] = ByFile.try_emplace(Here.File);
  if (IsNew)
    Known->second = find(Here.File);
  const auto &[Pattern, Declared] = Known->second;
  return Declared.isValid() &&
                 Unit.Source.SM.isBeforeInTranslationUnit(Declared, Here.Loc)
             ? Pattern
             : "";
}

std::optional<Edit> releaseBefore(const Event &Drop, const FunctionAnalysis &In,
                                  UnitAnalysis &Unit, ReleaseHelpers &Helpers) {
  const FunctionDecl &Function = In.Code->Function;
  const Site &Write = In.siteOf(Drop.At);
  const auto *Assign = dyn_cast_or_null<BinaryOperator>(Write.At);
  const Expr *Named = Assign ? Assign->getLHS() : Write.Operand;
  Named = Named ? Named->IgnoreParenCasts() : nullptr;
  const ValueDecl &Member = *In.storageOf(Drop.Cell);
  if (!needsNoOldObject(Drop.At, In) || Drop.has(Event::AfterUnload) ||
      !Named || !isInterfacePointer(Named->getType()) ||
      Named->HasSideEffects(Unit.Context) || Function.isTemplated() ||
      Function.isTemplateInstantiation() || In.Code->FirstGap.isValid())
    return std::nullopt;
  const std::optional<Span> Text = spanOf(Named, Unit.Source);
  const Stmt *At = statementOf(Write.At, Unit.Index);
  if (At && isa_and_nonnull<ReturnStmt>(Unit.Index.parentOf(At)))
    At = Unit.Index.parentOf(At);
  if (!Text || !At || !isa_and_nonnull<CompoundStmt>(Unit.Index.parentOf(At)) ||
      !hasRoom(*At, Unit) || !Text->text().contains(nameOf(&Member)) ||
      (Assign && At != Assign) ||
      mayReadFirst(isa<IfStmt>(At) ? *cast<IfStmt>(At)->getCond() : *At,
                   *Write.At, Member, Unit.Source))
    return std::nullopt;

  Release What{Text->text().str(), {Helpers.at(In)}};
  const Layout Style = layoutAt(*At, Unit);
  if (What.Statements.front().empty()) {
    What.Statements = {plainRelease(Named->getType())};
    What.TestsForNull = true;
    if (!Assign)
      What.Statements.push_back(nulling(Unit.Context));
  } else if (const std::optional<Span> Whole = spanOf(At, Unit.Source);
             Whole && In.fact(Drop.At).nulls() && !Whole->hasComment()) {
    return Whole->withSemicolon().replace(Style.spell(What));
  }
  return Edit{placeBefore(*At, Unit.Source), 0,
              Style.Break + Style.spell(What)};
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
