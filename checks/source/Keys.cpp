#include "checks/source/Keys.h"
#include "checks/model/Names.h"
#include "clang/AST/ASTContext.h"

namespace clang::tidy::d3d12 {

std::string keyOf(SourceLocation Loc, SourceText &Source) {
  const Position Where = Source.position(Loc);
  return Where.File + ":" + std::to_string(Where.Offset);
}

std::string storageKey(const ValueDecl &D, SourceText &Source) {
  // Each file may declare an external variable for itself.
  if (const auto *Var = dyn_cast<VarDecl>(&D);
      Var && Var->isFileVarDecl() && Var->isExternallyVisible())
    return Var->getQualifiedNameAsString();
  return keyOf(D.getCanonicalDecl()->getLocation(), Source) + ":" +
         nameOf(&D).str();
}

bool isShared(const ValueDecl &D) {
  if (const auto *Var = dyn_cast<VarDecl>(&D))
    return Var->isFileVarDecl() &&
           (Var->isExternallyVisible() ||
            !D.getASTContext().getSourceManager().isInMainFile(
                D.getLocation()));
  const RecordDecl *Record = cast<FieldDecl>(D).getParent();
  return !Record->getParentFunctionOrMethod() &&
         !D.getASTContext().getSourceManager().isInMainFile(D.getLocation());
}

} // namespace clang::tidy::d3d12
