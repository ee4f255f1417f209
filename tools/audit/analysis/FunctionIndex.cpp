// Which function a place is in.

#include "tools/audit/analysis/FunctionIndex.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::d3d12::audit {

FunctionIndex::FunctionIndex(ASTContext &AST, Snapshot &Files)
    : SM(AST.getSourceManager()), Files(Files) {
  for (const Decl *D : AST.getTraversalScope())
    add(*D);
}

void FunctionIndex::add(const Decl &D) {
  if (const auto *Template = dyn_cast<TemplateDecl>(&D)) {
    if (const Decl *Pattern = Template->getTemplatedDecl())
      add(*Pattern);
  } else if (const auto *Function = dyn_cast<FunctionDecl>(&D)) {
    auto [ID, End] = SM.getDecomposedExpansionLoc(Function->getEndLoc());
    if (OptionalFileEntryRef File = SM.getFileEntryRefForID(ID);
        File && Function->doesThisDeclarationHaveABody() &&
        !Function->isImplicit())
      Functions.try_emplace({File->getUniqueID(), End}, Function);
  } else if (const auto *Context = dyn_cast<DeclContext>(&D)) {
    for (const Decl *Member : Context->noload_decls())
      add(*Member);
  }
}

std::string FunctionIndex::nameAt(const Message &Place) const {
  Snapshot::Entry *File = Files.find(Place.File);
  if (!File)
    return "";
  llvm::sys::fs::UniqueID ID = File->status().getUniqueID();
  auto Next = Functions.lower_bound({ID, Place.Offset});
  if (Next == Functions.end() || Next->first.first != ID ||
      SM.getDecomposedExpansionLoc(Next->second->getBeginLoc()).second >
          Place.Offset)
    return "";
  // Clang's own qualified names differ by version, and may hold line numbers.
  std::string Name = Next->second->getNameAsString();
  for (const DeclContext *C = Next->second->getParent(); C; C = C->getParent())
    if (const auto *Named = dyn_cast<NamedDecl>(C);
        Named && Named->getIdentifier())
      Name.insert(0, Named->getName().str() + "::");
  return Name;
}

} // namespace clang::tidy::d3d12::audit
