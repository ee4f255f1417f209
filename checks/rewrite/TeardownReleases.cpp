// Where a field or global that stays raw can be released: beside another of its
// owner that is made by the same functions.

#include "checks/lifecycle/Loans.h"
#include "checks/model/Types.h"
#include "checks/rewrite/Insertions.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::d3d12 {

/// Whether \p D is null until it is filled.
static bool startsNull(const ValueDecl &D, const UnitIndex &Index) {
  const auto *Field = dyn_cast<FieldDecl>(&D);
  if (!Field)
    return true;
  auto IsOwner = [&](QualType Type) {
    return !Type.isNull() &&
           withoutBounds(Type)->getAsRecordDecl() == Field->getParent();
  };
  bool Cleared = false,
       Constructed =
           llvm::any_of(Index.ClassObjects, [&](const ValueDecl *Each) {
             return IsOwner(Each->getType());
           });
  for (const Expr *E : Index.ClassExpressions) {
    if (const auto *New = dyn_cast<CXXNewExpr>(E))
      Constructed |= IsOwner(New->getAllocatedType());
    const auto *Cast = dyn_cast<CastExpr>(E);
    if (!Cast || Cast->getCastKind() != CK_BitCast ||
        !IsOwner(E->getType()->getPointeeType()))
      continue;
    if (!calleeName(Cast->getSubExpr()->IgnoreParenCasts()).ends_with("calloc"))
      return false;
    Cleared = true;
  }
  return Field->hasInClassInitializer() || (Cleared && !Constructed);
}

static llvm::DenseSet<const FunctionDecl *> fillersOf(const ValueDecl &D,
                                                      UnitAnalysis &Unit) {
  llvm::DenseSet<const FunctionDecl *> Fillers;
  for (const Reference &Use : Unit.Index.References.lookup(&D))
    if (const FunctionAnalysis *In =
            Use.In ? Unit.analysisOf(*Use.In) : nullptr)
      for (FactId Id : In->factsNaming(Use.E))
        if (In->fact(Id).Kind == Op::Acquire)
          Fillers.insert(Use.In);
  return Fillers;
}

/// Whether a function names \p D after its call of \p Teardown, or is that.
static bool isNamedAfter(const ValueDecl &D, const FunctionDecl &Teardown,
                         UnitAnalysis &Unit) {
  for (const Reference &Use : Unit.Index.References.lookup(&D)) {
    if (!Use.In || Use.In == &Teardown)
      return true;
    for (const Site &S : Unit.analysisOf(*Use.In)->Code->Sites)
      if (const auto *Call = dyn_cast_or_null<CallExpr>(S.At);
          Call && declaresSameEntity(Call->getCalleeDecl(), &Teardown) &&
          Unit.Source.SM.isBeforeInTranslationUnit(Call->getEndLoc(),
                                                   Use.E->getBeginLoc()))
        return true;
  }
  return false;
}

/// The statement of the function's body that holds \p Release, if only a test
/// of the released pointer lies between.
static const Stmt *statementOf(const Stmt *Release, StringRef Pointer,
                               UnitAnalysis &Unit) {
  const Stmt *Parent = Unit.Index.parentOf(Release);
  if (!Parent || !Unit.Index.parentOf(Parent))
    return Parent ? Release : nullptr;
  const auto *If = dyn_cast<IfStmt>(Parent);
  const bool IsTest = If && If->getCond() && !If->getElse() &&
                      Unit.Source.spelling(If->getCond()->getSourceRange())
                          .starts_with(Pointer);
  return IsTest || isa<CompoundStmt, Expr>(Parent) ||
                 Parent->getBeginLoc().isMacroID()
             ? statementOf(Parent, Pointer, Unit)
             : nullptr;
}

Insertions releaseInTeardown(const ValueDecl &D, UnitAnalysis &Unit,
                             Hazards &Known) {
  const std::string Key = storageKey(D, Unit.Source);
  const StorageTable &Table = Unit.Storage;
  const auto Found = Table.Storage.find(Key);
  if (Found == Table.Storage.end())
    return {};
  const StorageFacts &Facts = Found->second;
  const auto Owner = Table.Owners.find(Facts.Owner);
  if (!isInterfacePointer(D.getType()) || !Facts.Released.empty() ||
      D.getType().isConstQualified() || !Facts.BorrowsFrom.empty() ||
      Facts.is(StorageFacts::Shared | StorageFacts::FilledUnknown |
               StorageFacts::FilledFromSmart | StorageFacts::Moved) ||
      Owner == Table.Owners.end() || Owner->second.Incomplete ||
      Table.mayHandOver(Facts, StorageFacts::Blind | StorageFacts::Shared) ||
      mayLiveOnLeak(Table, Key, /*WholeProject=*/false) ||
      Known.forbidsRelease(D) || !startsNull(D, Unit.Index))
    return {};

  const auto Fillers = fillersOf(D, Unit);
  Insertions All;
  for (const FunctionDecl *Function : Unit.Index.Functions) {
    if (!isNamedLikeTeardown(*Function) || Function->isTemplateInstantiation())
      continue;
    const FunctionAnalysis &In = *Unit.analysisOf(*Function);
    for (const Event &E : In.Events) {
      const ValueDecl *Other =
          E.Kind == EventKind::EntryReleased && !In.isCalleesOwn(E.At)
              ? In.storageOf(E.Cell)
              : nullptr;
      const Expr *Named = Other ? In.siteOf(E.At).Operand : nullptr;
      if (!Named || Other->getDeclContext() != D.getDeclContext() ||
          Fillers.empty() || fillersOf(*Other, Unit) != Fillers)
        continue;
      const std::optional<Span> Text =
          spanOf(Named->IgnoreParenImpCasts(), Unit.Source);
      const StringRef Beside = Text ? Text->text() : "";
      const Stmt *At = statementOf(In.siteOf(E.At).At, Beside, Unit);
      if (!At || isa<CompoundStmt>(At) || !hasRoom(*At, Unit) ||
          !Beside.ends_with(nameOf(Other)) ||
          isNamedAfter(D, *Function, Unit) ||
          !Unit.Source.SM.isBeforeInTranslationUnit(D.getLocation(),
                                                    At->getBeginLoc()))
        continue;
      const std::string Pointer =
          (Beside.drop_back(nameOf(Other).size()) + nameOf(&D)).str();
      const char *Null =
          Unit.Context.getLangOpts().CPlusPlus11 ? "nullptr" : "NULL";
      All.push_back(
          {At,
           Pointer,
           {plainRelease(Pointer, D.getType()), Pointer + " = " + Null},
           /*TestsForNull=*/true});
      break;
    }
  }
  // Of two, one may be only a part of the teardown.
  return All.size() == 1 ? All : Insertions();
}

} // namespace clang::tidy::d3d12
