// Where a local that stays raw can be released on its way out of scope.

#include "checks/model/Types.h"
#include "checks/rewrite/Insertions.h"
#include "checks/source/Search.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/Regex.h"

namespace clang::tidy::d3d12 {

/// How the function itself releases the local, if that is one plain call.
static std::string ownSpelling(const VarDecl &Local, CellId Id,
                               const FunctionAnalysis &In, SourceText &Source) {
  const llvm::Regex Call(
      "^[A-Za-z0-9_:]*(release|close)[A-Za-z0-9_]* ?\\( ?&?" +
          nameOf(&Local).str() + " ?\\)$",
      llvm::Regex::IgnoreCase);
  for (const Event &E : In.Events)
    if (E.Kind == EventKind::LetGo && (E.Origin == Id || E.Cell == Id) &&
        E.At != NoId && In.fact(E.At).Kind == Op::Release && In.siteOf(E.At).At)
      if (const StringRef Text = Source.spelling(
              Source.SM.getExpansionRange(In.siteOf(E.At).At->getSourceRange())
                  .getAsRange());
          Call.match(Text) && !Text.contains_insensitive("return"))
        return Text.str();
  return "";
}

/// Whether the solver has seen every value that the cell gets.
static bool isOnlyFilled(CellId Id, const FunctionAnalysis &In) {
  for (const auto &[Index, F] : llvm::enumerate(In.Code->Graph.Facts))
    if (F.written() == Id && F.Kind != Op::Declare && F.Kind != Op::Acquire &&
        !(F.Kind == Op::Set && F.Value.isZero()) &&
        !(F.Kind == Op::Copy &&
          (In.happens(EventKind::Adopted, Index) ||
           In.happens(EventKind::CopiedNull, Index)) &&
          In.cell(F.Source).Where == Home::Temporary))
      return false;
  return true;
}

/// Whether nothing runs between the start of \p Exit and the end of the scope.
static bool isPlainExit(const Stmt &Exit, const VarDecl &Local,
                        UnitAnalysis &Unit) {
  const auto *Return = dyn_cast<ReturnStmt>(&Exit);
  if (!Return)
    return isa<CompoundStmt>(Exit);
  auto MayReachObject = [&](const Stmt &S) {
    const auto *Ref = dyn_cast<DeclRefExpr>(&S);
    const auto *Unary = dyn_cast<UnaryOperator>(&S);
    return isa<CallExpr, ArraySubscriptExpr, MemberExpr>(S) ||
           (Ref && Ref->getDecl() == &Local) ||
           (Unary && Unary->getOpcode() == UO_Deref);
  };
  const Expr *Value = Return->getRetValue();
  return !Value || (!Value->HasSideEffects(Unit.Context) &&
                    !anyWithin(Value, MayReachObject));
}

static bool hasNamesake(const VarDecl &Local, const UnitIndex &Index) {
  const SourceManager &SM = Local.getASTContext().getSourceManager();
  return llvm::any_of(Local.getDeclContext()->decls(), [&](const Decl *D) {
    return D != &Local && nameOf(dyn_cast<NamedDecl>(D)) == nameOf(&Local) &&
           SM.isPointWithin(D->getLocation(), Local.getLocation(),
                            scopeEnd(Local, Index));
  });
}

Insertions releasesAtExits(const VarDecl &Local, UnitAnalysis &Unit,
                           Hazards &Known) {
  const auto *Function = dyn_cast<FunctionDecl>(Local.getDeclContext());
  const FunctionAnalysis *In = Function && !Function->isTemplated() &&
                                       !Function->isTemplateInstantiation()
                                   ? Unit.analysisOf(*Function)
                                   : nullptr;
  const CellId Id = In ? In->Code->Where.bound(Local) : NoId;
  if (Id == NoId || In->isGivenUp() || In->Code->FirstGap.isValid() ||
      In->cell(Id).Where != Home::Local || !Local.getType()->isPointerType() ||
      In->cell(Id).ExposedFrom != NoId || Known.forbidsRelease(Local) ||
      !isOnlyFilled(Id, *In) || hasNamesake(Local, Unit.Index))
    return {};
  const bool IsHandle = !isInterfacePointer(Local.getType());
  std::string Release = ownSpelling(Local, Id, *In, Unit.Source);
  if (Release.empty() && IsHandle)
    return {};
  if (Release.empty())
    Release = plainRelease(nameOf(&Local), Local.getType());

  const Stmt *Scope = Unit.Index.parentOf(Unit.Index.Statements.lookup(&Local));
  auto ExitOf = [&](const Event &E) {
    const Site &S = In->siteOf(E.At);
    return !S.At && isa_and_nonnull<CompoundStmt>(Scope) &&
                   S.Loc == Scope->getEndLoc()
               ? Scope
               : S.At;
  };
  llvm::MapVector<const Stmt *, bool> MayBeNullAt;
  for (const Event &E : In->Events) {
    if (E.Kind != EventKind::Lost || E.Cell != Id)
      continue;
    const Stmt *Exit = ExitOf(E);
    if (!Exit || In->fact(E.At).Kind != Op::Unwind || E.has(Surplus) ||
        (IsHandle && E.has(WasShared)) || !isPlainExit(*Exit, Local, Unit) ||
        !hasRoom(*Exit, Unit))
      return {};
    MayBeNullAt[Exit] |= !E.has(KnownLive);
  }
  for (const Event &E : In->Events) {
    if (E.Kind != EventKind::LeavesScope || E.Cell != Id)
      continue;
    auto *const Exit = MayBeNullAt.find(ExitOf(E));
    if (Exit == MayBeNullAt.end() || Content(E.Detail) >= Content::Owned)
      continue;
    // A call that fails may leave its output as it was.
    if (Content(E.Detail) != Content::Null || !Local.hasInit())
      return {};
    Exit->second = true;
  }
  Insertions All;
  for (const auto &[Exit, MayBeNull] : MayBeNullAt) {
    // Which value stands for no handle depends on its maker.
    if (IsHandle && MayBeNull &&
        !calleeName(Local.getInit() ? Local.getInit()->IgnoreParenCasts()
                                    : nullptr)
             .starts_with("CreateEvent"))
      return {};
    All.push_back({Exit, nameOf(&Local).str(), {Release}, MayBeNull});
  }
  return All;
}

} // namespace clang::tidy::d3d12
