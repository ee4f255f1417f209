#include "checks/lifecycle/Deletions.h"
#include "checks/model/SmartPointers.h"
#include "checks/model/Types.h"
#include "checks/source/Keys.h"
#include "checks/source/Search.h"
#include "clang/AST/DeclTemplate.h"

namespace clang::tidy::d3d12 {

/// The class that \p Type is a std::unique_ptr to, with the default deleter.
static const CXXRecordDecl *uniquelyOwned(QualType Type) {
  const auto *Pointer = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Type->getAsRecordDecl());
  if (!isStd(Pointer) || nameOf(Pointer) != "unique_ptr")
    return nullptr;
  const TemplateArgumentList &Arguments = Pointer->getTemplateArgs();
  return isStd(Arguments[1].getAsType()->getAsRecordDecl())
             ? Arguments[0].getAsType()->getAsCXXRecordDecl()
             : nullptr;
}

/// The class of the new object that \p E gives up.
static const CXXRecordDecl *givenClass(const Expr &E) {
  const Expr *Bare = E.IgnoreImplicit()->IgnoreParenCasts();
  if (const auto *New = dyn_cast<CXXNewExpr>(Bare))
    return New->getAllocatedType()->getAsCXXRecordDecl();
  return uniquelyOwned(Bare->getType());
}

static bool names(const Stmt *Root, const FieldDecl &Field) {
  return anyWithin(Root, [&](const Stmt &S) {
    const auto *Member = dyn_cast<MemberExpr>(&S);
    return Member && Member->getMemberDecl() == &Field;
  });
}

/// The first field that \p Class's own destructor deals with.
static const FieldDecl *ownedField(const CXXRecordDecl &Class) {
  const CXXDestructorDecl *Destructor = Class.getDestructor();
  for (const FieldDecl *Field : Class.fields()) {
    const QualType Type = innermostType(Field->getType());
    if (isSmartPointer(Type) || (isInterfacePointer(Type) && Destructor &&
                                 names(Destructor->getBody(), *Field)))
      return Field;
  }
  return nullptr;
}

void findSkippedDestructors(const UnitIndex &Index, SourceText &Source,
                            std::vector<Finding> &Findings) {
  llvm::DenseSet<const CXXRecordDecl *> Deleted, Reported;
  for (const CXXDeleteExpr *E : Index.Deletions)
    if (!E->getDestroyedType().isNull())
      Deleted.insert(E->getDestroyedType()->getAsCXXRecordDecl());
  auto Consider = [&](const CXXRecordDecl *Base, const Expr &Given) {
    const CXXRecordDecl *Class = givenClass(Given);
    if (!Base || !Class || !Base->hasDefinition() || !Class->hasDefinition() ||
        !Class->isDerivedFrom(Base) ||
        (Base->getDestructor() && Base->getDestructor()->isVirtual()))
      return;
    const FieldDecl *Field = ownedField(*Class);
    if (!Field || !Reported.insert(Class).second)
      return;
    Findings.push_back(
        {Check::MissingRelease,
         Source.position(Given.getBeginLoc()),
         quoted(nameOf(Field)) +
             " is not released when this object is deleted through " +
             quoted(nameOf(Base)) + ", which has no virtual destructor",
         {{Source.position(Field->getLocation()), "it is declared here"}}});
    Findings.back().Topic = storageKey(*Field, Source);
  };
  for (const Expr *E : Index.ClassExpressions) {
    const auto *Construct = dyn_cast<CXXConstructExpr>(E);
    const auto *Assign = dyn_cast<CXXOperatorCallExpr>(E);
    const auto *Reset = dyn_cast<CXXMemberCallExpr>(E);
    const auto *Cast = dyn_cast<CastExpr>(E);
    if (Construct && Construct->getNumArgs() == 1)
      Consider(uniquelyOwned(E->getType()), *Construct->getArg(0));
    else if (Assign && Assign->getOperator() == OO_Equal)
      Consider(uniquelyOwned(Assign->getArg(0)->getType()), *Assign->getArg(1));
    else if (Reset && nameOf(Reset->getMethodDecl()) == "reset" &&
             Reset->getNumArgs() == 1)
      Consider(uniquelyOwned(Reset->getObjectType()), *Reset->getArg(0));
    else if (Cast && Cast->getCastKind() == CK_DerivedToBase &&
             Deleted.contains(E->getType()->getPointeeCXXRecordDecl()))
      Consider(E->getType()->getPointeeCXXRecordDecl(), *E);
  }
}

} // namespace clang::tidy::d3d12
