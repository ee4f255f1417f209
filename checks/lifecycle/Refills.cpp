#include "checks/lifecycle/Refills.h"
#include "checks/lifecycle/Passages.h"
#include "checks/model/Types.h"
#include "checks/source/Search.h"

namespace clang::tidy::d3d12 {

/// The object of a method, or the first argument of a function, if that can own
/// references.
static const Expr *ownerOf(const CallExpr &Call) {
  const auto *Method = dyn_cast<CXXMemberCallExpr>(&Call);
  const Expr *Owner = Method              ? Method->getImplicitObjectArgument()
                      : Call.getNumArgs() ? Call.getArg(0)
                                          : nullptr;
  if (!Owner)
    return nullptr;
  const QualType Type = Owner->getType()->isPointerType()
                            ? Owner->getType()->getPointeeType()
                            : Owner->getType();
  if (Type.isConstQualified() || !isHolderClass(Type))
    return nullptr;
  Owner = Owner->IgnoreParenImpCasts();
  const auto *Arrow = dyn_cast<CXXOperatorCallExpr>(Owner);
  return Arrow && Arrow->getOperator() == OO_Arrow ? Arrow->getArg(0) : Owner;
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
      if (const Decl *Named = Owner->getReferencedDeclOfCallee();
          Named || isa<CXXThisExpr>(Owner))
        Table.OwnerCalls[resultKey(*Callee)]
                        [Source.position(Call->getExprLoc())] =
            Named ? keyOf(Named->getLocation(), Source) : "this";
      return false;
    });
}

bool isFilledTwice(const StorageTable &Table, const StorageFacts &Facts) {
  return llvm::any_of(Facts.OverwrittenBy, [&](const std::string &Filler) {
    const auto Calls = Table.OwnerCalls.find(Filler);
    std::set<StringRef> Owners;
    return Calls != Table.OwnerCalls.end() &&
           !llvm::all_of(
               llvm::make_second_range(Calls->second),
               [&](StringRef Each) { return Owners.insert(Each).second; });
  });
}

} // namespace clang::tidy::d3d12
