// Declarations that a source has only because others share their headers.

#include "tools/audit/parse/Unincluded.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/RecursiveASTVisitor.h"

namespace clang::tidy::d3d12::audit {

namespace {

/// The traversal stops at the first such use.
class Uses : public RecursiveASTVisitor<Uses> {
public:
  Uses(const SourceManager &SM, const Source &S, const FileSet &Included,
       Snapshot &Files)
      : SM(SM), S(S), Included(Included), Files(Files) {}

  // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method)
  bool VisitDeclRefExpr(DeclRefExpr *E) { return has(E->getDecl()); }
  // A class may be declared in one header and defined in another.
  bool VisitMemberExpr(MemberExpr *E) { return has(E->getMemberDecl()); }
  bool VisitCXXConstructExpr(CXXConstructExpr *E) {
    return has(E->getConstructor());
  }
  // The checks treat an interface otherwise if it is only declared.
  bool VisitTagType(TagType *T) {
    const TagDecl *Whole = T->getDecl()->getDefinition();
    return has(T->getDecl()) &&
           (!Whole ||
            !Whole->getDeclContext()->getRedeclContext()->isTranslationUnit() ||
            !Defined.insert(Whole).second || isIncluded(Whole->getLocation()));
  }
  bool VisitTypedefType(TypedefType *T) { return has(T->getDecl()); }
  bool VisitTemplateSpecializationType(TemplateSpecializationType *T) {
    return has(T->getTemplateName().getAsTemplateDecl());
  }
  // NOLINTEND(bugprone-derived-method-shadowing-base-method)

private:
  bool has(const Decl *D) {
    return !D || !Checked.insert(D).second ||
           llvm::any_of(D->redecls(), [&](const Decl *Each) {
             return isIncluded(Each->getLocation());
           });
  }

  bool isIncluded(SourceLocation Loc) {
    Loc = SM.getExpansionLoc(Loc);
    if (!SM.isLoadedSourceLocation(Loc))
      return true;
    const OptionalFileEntryRef File =
        SM.getFileEntryRefForID(SM.getFileID(Loc));
    return !File || llvm::binary_search(
                        Included,
                        Files.find(absolutePath(File->getName(), S.Directory)));
  }

  const SourceManager &SM;
  const Source &S;
  const FileSet &Included;
  Snapshot &Files;
  llvm::DenseSet<const Decl *> Checked, Defined;
};

} // namespace

bool usesUnincluded(ASTContext &AST, const Source &S, const FileSet &Included,
                    Snapshot &Files) {
  return !Uses(AST.getSourceManager(), S, Included, Files).TraverseAST(AST);
}

} // namespace clang::tidy::d3d12::audit
