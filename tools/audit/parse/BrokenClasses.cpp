// Classes with a member whose type is not known.

#include "tools/audit/parse/BrokenClasses.h"
#include "tools/audit/parse/Temporaries.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ASTMutationListener.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/DeclGroup.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaConsumer.h"

namespace clang::tidy::d3d12::audit {

namespace {

class Mender : public SemaConsumer, ASTMutationListener {
  void InitializeSema(Sema &S) override { Parser = &S; }

  void HandleInterestingDecl(DeclGroupRef) override {}

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    // A template that is instantiated on the way comes here too.
    if (!Parser->getLangOpts().MSVCCompat || Parser->inTemplateInstantiation())
      return true;
    if (const unsigned Now = Parser->getDiagnostics().getNumErrors();
        std::exchange(Errors, Now) != Now)
      for (Decl *D : Group)
        bindTemporaryArguments(*Parser, *D);
    return true;
  }

  ASTMutationListener *GetASTMutationListener() override { return this; }

  void CompletedTagDefinition(const TagDecl *Tag) override {
    auto *Class = dyn_cast<CXXRecordDecl>(const_cast<TagDecl *>(Tag));
    if (!Class || !Class->isInvalidDecl() || Class->isLambda() ||
        llvm::none_of(Class->fields(), std::mem_fn(&Decl::isInvalidDecl)))
      return;
    // The class needs a layout. Each use of the member stays an error.
    for (FieldDecl *Field : Class->fields())
      if (Field->isInvalidDecl()) {
        Field->setType(Class->getASTContext().IntTy);
        if (Field->isBitField())
          Field->removeBitWidth();
        // Clang does not parse it, and each constructor would miss it.
        if (Field->hasInClassInitializer())
          Field->removeInClassInitializer();
      }
    Class->setInvalidDecl(false);
  }

  Sema *Parser = nullptr;
  unsigned Errors = 0;
};

} // namespace

std::unique_ptr<ASTConsumer> keepClassesUsable() {
  return std::make_unique<Mender>();
}

} // namespace clang::tidy::d3d12::audit
