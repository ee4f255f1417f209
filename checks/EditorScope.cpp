#include "checks/EditorScope.h"
#include "llvm/ADT/SetVector.h"

namespace clang::tidy::d3d12 {

EditorScope::EditorScope(ASTContext &Context, Preprocessing &Seen)
    : Context(Context), Given(Context.getTraversalScope()) {
  const SourceManager &SM = Context.getSourceManager();
  std::vector<Decl *> Scope;
  llvm::SetVector<FileID> Headers;
  for (Decl *D : Context.getTranslationUnitDecl()->decls()) {
    const SourceLocation Loc = SM.getExpansionLoc(D->getLocation());
    if (Loc.isInvalid() || SM.isInSystemHeader(Loc))
      continue;
    Scope.push_back(D);
    if (D->isFromASTFile())
      Headers.insert(SM.getFileID(Loc));
  }
  Context.setTraversalScope(Scope);

  DiagnosticsEngine &Diagnostics = SM.getDiagnostics();
  const bool WasSuppressed = Diagnostics.getSuppressAllDiagnostics();
  Diagnostics.setSuppressAllDiagnostics(true);
  for (FileID Header : Headers) {
    OutOfDate |= !SM.getBufferOrNone(Header);
    // Which of its text was inactive is not known, so none is taken for a gap.
    // A function there that does not compile has been left without a body.
    Seen.Skipped.emplace_back(SM.getLocForStartOfFile(Header),
                              SM.getLocForEndOfFile(Header));
  }
  Diagnostics.setSuppressAllDiagnostics(WasSuppressed);
}

bool EditorScope::shows(const Finding &F) const {
  const SourceManager &SM = Context.getSourceManager();
  return SM.isInMainFile(F.Where.Loc) ||
         llvm::any_of(F.Notes, [&](const Note &Each) {
           return SM.isInMainFile(Each.Where.Loc);
         });
}

} // namespace clang::tidy::d3d12
