// Classes with a member whose type is not known.

#include "tools/audit/parse/BrokenClasses.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ASTMutationListener.h"
#include "clang/AST/DeclCXX.h"

namespace clang::tidy::d3d12::audit {

namespace {

class Mender : public ASTConsumer, ASTMutationListener {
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
};

} // namespace

std::unique_ptr<ASTConsumer> keepClassesUsable() {
  return std::make_unique<Mender>();
}

} // namespace clang::tidy::d3d12::audit
