#include "checks/lifecycle/Loans.h"
#include "checks/lifecycle/Passages.h"
#include "checks/model/SmartPointers.h"
#include "checks/model/Types.h"
#include "checks/source/Keys.h"
#include "checks/source/Search.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::d3d12 {
namespace {

/// Follows a value through the locals of one function, with no regard to paths.
class Travel {
public:
  /// \p Start is a field, a global, or a call of a getter.
  Travel(const UnitIndex &Index, const Expr &Start)
      : Index(Index), Start(Start), Body(&Start) {
    while (Index.parentOf(Body))
      Body = Index.parentOf(Body);
  }

  bool leaves(const Expr &Value) {
    const Stmt *Parent = Index.parentOf(&Value);
    // A pointer that is returned as such is followed through its passage.
    if (isa_and_nonnull<ReturnStmt>(Parent))
      return !isInterfacePointer(Value.getType());
    if (isa_and_nonnull<LambdaExpr>(Parent))
      return true;
    if (const auto *Statement = dyn_cast_or_null<DeclStmt>(Parent))
      return llvm::any_of(Statement->decls(), [&](const Decl *D) {
        const auto *Var = dyn_cast<VarDecl>(D);
        return Var && Var->getInit() == &Value && leavesThrough(Var);
      });
    const auto *Outer = dyn_cast_or_null<Expr>(Parent);
    if (!Outer || Outer->getType()->isArithmeticType())
      return false;
    if (const auto *Assign = dyn_cast<BinaryOperator>(Outer))
      return Assign->getOpcode() == BO_Assign && Assign->getRHS() == &Value &&
             !declaresSameEntity(Assign->getLHS()->getReferencedDeclOfCallee(),
                                 Start.getReferencedDeclOfCallee()) &&
             leavesThrough(rootOf(*Assign->getLHS()));
    // A description holds what it was made from.
    const bool Carries =
        isa<CastExpr, ParenExpr, FullExpr, ConditionalOperator, InitListExpr,
            MaterializeTemporaryExpr, CXXBindTemporaryExpr>(Outer) ||
        (isa<CXXConstructExpr>(Outer) && !isSmartPointer(Outer->getType())) ||
        (isa<CallExpr>(Outer) && isApiStruct(Outer->getType()));
    return Carries && leaves(*Outer);
  }

private:
  /// The variable that \p Place is a part of, if no pointer leads to it.
  static const VarDecl *rootOf(const Expr &Place) {
    const Expr *E = Place.IgnoreParenImpCasts();
    if (const auto *Member = dyn_cast<MemberExpr>(E))
      return Member->isArrow() ? nullptr : rootOf(*Member->getBase());
    if (const auto *Element = dyn_cast<ArraySubscriptExpr>(E))
      return Element->getBase()->IgnoreParenImpCasts()->getType()->isArrayType()
                 ? rootOf(*Element->getBase())
                 : nullptr;
    const auto *Ref = dyn_cast<DeclRefExpr>(E);
    return Ref ? dyn_cast<VarDecl>(Ref->getDecl()) : nullptr;
  }

  bool leavesThrough(const VarDecl *Var) {
    if (!Var || !Var->hasLocalStorage() ||
        (isa<ParmVarDecl>(Var) && Var->getType()->isReferenceType()))
      return true;
    return Followed.insert(Var).second &&
           (mayOutliveOwner(*Var) ||
            anyMention(*Var, [&](const Expr &Use) { return leaves(Use); }));
  }

  /// The object that \p E gets a member of, through any smart pointer.
  static const Expr *objectOf(const Expr *E) {
    if (const auto *Call = dyn_cast<CXXMemberCallExpr>(E))
      E = Call->getImplicitObjectArgument();
    else if (const auto *Member = dyn_cast<MemberExpr>(E))
      E = Member->getBase();
    else
      return nullptr;
    E = E->IgnoreParenImpCasts();
    const auto *Arrow = dyn_cast<CXXOperatorCallExpr>(E);
    return Arrow ? Arrow->getArg(0)->IgnoreParenImpCasts() : E;
  }

  /// The owner is a temporary, has a shorter scope, or is later named other
  /// than to get at a member.
  bool mayOutliveOwner(const VarDecl &Borrower) const {
    const Expr *Object = objectOf(&Start);
    if (!Object || isa<CXXThisExpr>(Object))
      return false;
    const Decl *Owner = Object->getReferencedDeclOfCallee();
    if (!Owner)
      return Object->getType()->isRecordType() && !Object->isLValue();
    const SourceManager &SM = Borrower.getASTContext().getSourceManager();
    const auto *Var = dyn_cast<VarDecl>(Owner);
    if (Var && Var->isLocalVarDecl() &&
        Index.parentOf(Index.Statements.lookup(Var)) !=
            Index.parentOf(Index.Statements.lookup(&Borrower)) &&
        SM.isBeforeInTranslationUnit(Borrower.getLocation(),
                                     Var->getLocation()))
      return true;
    return anyMention(*Owner, [&](const Expr &Use) {
      const Stmt *User = Index.parentOf(&Use);
      while (isa_and_nonnull<ImplicitCastExpr, ParenExpr>(User) ||
             (isa_and_nonnull<CXXOperatorCallExpr>(User) &&
              cast<CXXOperatorCallExpr>(User)->getOperator() == OO_Arrow))
        User = Index.parentOf(User);
      const auto *Member = dyn_cast_or_null<MemberExpr>(User);
      return SM.isBeforeInTranslationUnit(Start.getEndLoc(),
                                          Use.getBeginLoc()) &&
             (!Member || isStd(Member->getMemberDecl()));
    });
  }

  bool anyMention(const Decl &D,
                  llvm::function_ref<bool(const Expr &)> Holds) const {
    return anyWithin(Body, [&](const Stmt &S) {
      return isa<DeclRefExpr, MemberExpr>(S) &&
             cast<Expr>(S).getReferencedDeclOfCallee() == &D &&
             Holds(cast<Expr>(S));
    });
  }

  const UnitIndex &Index;
  const Expr &Start;
  const Stmt *Body;
  llvm::DenseSet<const VarDecl *> Followed;
};

} // namespace

static bool isLasting(const ValueDecl *D) {
  const auto *Var = dyn_cast_or_null<VarDecl>(D);
  return (Var ? Var->hasGlobalStorage() : isa_and_nonnull<FieldDecl>(D)) &&
         isRewritableType(D->getType());
}

void noteLoans(const UnitIndex &Index, SourceText &Source,
               StorageTable &Table) {
  auto IsLoan = [&](const Reference &Use) {
    const Expr *Place = Use.E;
    while (fixedLength(Place->getType())) {
      const Stmt *Above = Index.parentOf(Place);
      while (isa_and_nonnull<ImplicitCastExpr>(Above))
        Above = Index.parentOf(Above);
      if (!isa_and_nonnull<ArraySubscriptExpr, CXXOperatorCallExpr>(Above))
        break;
      Place = cast<Expr>(Above);
    }
    return Use.In && Travel(Index, *Place).leaves(*Place);
  };
  for (const auto &[D, Uses] : Index.References)
    if (isLasting(D) && llvm::any_of(Uses, IsLoan))
      Table.Storage[storageKey(*D, Source)].Flags |= StorageFacts::Lent;
  for (const Expr *E : Index.ClassExpressions)
    if (const auto *Call = dyn_cast<CallExpr>(E);
        Call && isInterfacePointer(E->getType()) && Call->getDirectCallee() &&
        !Source.SM.isInSystemHeader(Call->getDirectCallee()->getLocation()) &&
        Travel(Index, *E).leaves(*E))
      Table.Storage[resultKey(*Call->getDirectCallee())].Flags |=
          StorageFacts::Lent;
}

void noteLoans(const FunctionAnalysis &Function, SourceText &Source,
               StorageTable &Table) {
  llvm::DenseSet<CellId> Released;
  if (isa<CXXDestructorDecl>(Function.Code->Function))
    for (const Event &E : Function.Events)
      if (E.Kind == EventKind::EntryReleased &&
          Function.Code->Where[E.Cell].How.Member)
        Released.insert(E.Cell);
  for (const Event &E : Function.Events) {
    const bool Spares = E.Kind == EventKind::ExitFate &&
                        Released.contains(E.Cell) &&
                        !E.has(FateNull | FateReleased | FateEscaped);
    if (!Spares && E.Kind != EventKind::Loaned)
      continue;
    if (const ValueDecl *D = Function.storageOf(E.Cell); isLasting(D))
      Table.Storage[storageKey(*D, Source)].Flags |=
          Spares ? StorageFacts::Spared : StorageFacts::Lent;
  }
}

static bool isLent(const StorageTable &Table, const StorageFacts &Facts) {
  llvm::SetVector<const StorageFacts *> Holders;
  Holders.insert(&Facts);
  for (size_t Index = 0; Index != Holders.size(); ++Index) {
    const StorageFacts &Each = *Holders[Index];
    const bool IsOtherStorage = Index != 0 && !Each.Declared.File.empty();
    if (IsOtherStorage || Each.is(StorageFacts::Lent | StorageFacts::Blind))
      return true;
    for (const std::string &Key : Each.LendsTo)
      if (const auto Next = Table.Storage.find(Key);
          Next != Table.Storage.end())
        Holders.insert(&Next->second);
  }
  return false;
}

bool mayLiveOnLeak(const StorageTable &Table, const std::string &Key,
                   bool WholeProject) {
  const auto Found = Table.Storage.find(Key);
  if (Found == Table.Storage.end() || !isLent(Table, Found->second))
    return false;
  std::vector<Finding> Faults;
  judgeStorage(Table, Key, WholeProject, Faults);
  return Found->second.Released.empty() ||
         Found->second.is(StorageFacts::Spared) ||
         llvm::any_of(Faults, [](const Finding &Each) {
           return Each.Which != Check::RawOwnership;
         });
}

} // namespace clang::tidy::d3d12
