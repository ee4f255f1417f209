#include "checks/lifecycle/Refills.h"
#include "checks/lifecycle/Passages.h"
#include "checks/model/Types.h"
#include "checks/source/Loops.h"
#include "checks/source/Search.h"

namespace clang::tidy::d3d12 {

/// The names of `this`, in a constructor and elsewhere.
static constexpr StringRef NewOwner = "new", OwnOwner = "this";

/// The object of a method, or else the first argument, that can own references.
static const Expr *ownerOf(const CallExpr &Call) {
  SmallVector<const Expr *> Given(Call.arguments());
  if (const auto *Method = dyn_cast<CXXMemberCallExpr>(&Call))
    Given.insert(Given.begin(), Method->getImplicitObjectArgument());
  for (const Expr *Each : Given) {
    const QualType Type = Each->getType()->isPointerType()
                              ? Each->getType()->getPointeeType()
                              : Each->getType();
    if (Type.isConstQualified() || !isHolderClass(Type))
      continue;
    const auto *Arrow =
        dyn_cast<CXXOperatorCallExpr>(Each->IgnoreParenImpCasts());
    return Arrow && Arrow->getOperator() == OO_Arrow
               ? Arrow->getArg(0)
               : Each->IgnoreParenImpCasts();
  }
  return nullptr;
}

/// Whether a loop makes \p Call for the same \p Owner, which is null for
/// `this`.
static bool repeats(const CallExpr &Call, const Decl *Owner,
                    const UnitIndex &Index, const ASTContext &Context) {
  const Stmt *Loop = &Call;
  while (Loop && !isLoop(*Loop, Context))
    Loop = Index.parentOf(Loop);
  return Loop && !(Owner && Context.getSourceManager().isPointWithin(
                                Owner->getLocation(), Loop->getBeginLoc(),
                                Loop->getEndLoc()));
}

void noteOwnerCalls(const UnitIndex &Index, SourceText &Source,
                    StorageTable &Table) {
  for (const FunctionDecl *Caller : Index.Definitions)
    anyWithin(Caller->getBody(), [&](const Stmt &S) {
      const auto *Call = dyn_cast<CallExpr>(&S);
      const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
      const Expr *Owner = Callee && !isStd(Callee) ? ownerOf(*Call) : nullptr;
      if (!Owner)
        return false;
      if (isNamedLikeTeardown(*Callee))
        return true;
      const Decl *Named = Owner->getReferencedDeclOfCallee();
      if (!Named && !isa<CXXThisExpr>(Owner))
        return false;
      const std::string Name =
          Named ? keyOf(Named->getLocation(), Source)
                : (isa<CXXConstructorDecl>(Caller) ? NewOwner : OwnOwner).str();
      auto &Calls = Table.OwnerCalls[resultKey(*Callee)];
      Calls[Source.position(Call->getExprLoc())] = Name;
      if (repeats(*Call, Named, Index, Caller->getASTContext()))
        Calls[Source.position(Call->getRParenLoc())] = Name;
      return false;
    });
}

bool isFilledTwice(const StorageTable &Table, const StorageFacts &Facts) {
  std::set<StringRef> Owners;
  for (const std::string &Filler : Facts.OverwrittenBy) {
    const auto Calls = Table.OwnerCalls.find(Filler);
    if (Calls == Table.OwnerCalls.end())
      continue;
    // Two fillers that are called on `this` may be one call, in two steps.
    Owners.erase(OwnOwner);
    for (const StringRef Each : llvm::make_second_range(Calls->second))
      if (Each == NewOwner ? Calls->second.size() > 1
                           : !Owners.insert(Each).second)
        return true;
  }
  return false;
}

} // namespace clang::tidy::d3d12
