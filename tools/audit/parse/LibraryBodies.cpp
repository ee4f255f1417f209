// The function bodies and assertions of the standard library, and the bodies of
// Clang's intrinsics, which no check reads.

#include "tools/audit/parse/LibraryBodies.h"
#include "checks/model/Types.h"
#include "tools/common/ResourceDir.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaConsumer.h"

namespace clang::tidy::d3d12::audit {

namespace {

class Skipper : public SemaConsumer {
public:
  void InitializeSema(Sema &S) override { Parser = &S; }

  /// Clang puts instantiations off until the end of the file.
  bool HandleTopLevelDecl(DeclGroupRef) override {
    auto &Pending = Parser->PendingInstantiations;
    // Within an instantiation, which comes here too, the list is another one.
    if (Parser->inTemplateInstantiation() || Pending.size() < Kept)
      return true;
    Pending.erase(
        std::remove_if(Pending.begin() + Kept, Pending.end(),
                       [&](const auto &Each) { return skip(*Each.first); }),
        Pending.end());
    Kept = Pending.size();
    return true;
  }

  bool shouldSkipFunctionBody(Decl *D) override {
    const SourceManager &SM = Parser->getSourceManager();
    const SourceLocation Loc = SM.getExpansionLoc(D->getLocation());
    return !D->isTemplated() && SM.isInSystemHeader(Loc) &&
           (isStd(D) || SM.getFilename(Loc).starts_with(Intrinsics));
  }

  /// An assertion instantiates more than the rest of most classes.
  void HandleTagDeclDefinition(TagDecl *Class) override {
    if (Class->isTemplated() && isStd(Class))
      for (Decl *Member : SmallVector<Decl *>(Class->noload_decls()))
        if (isa<StaticAssertDecl>(Member))
          Class->removeDecl(Member);
  }

  void HandleInterestingDecl(DeclGroupRef) override {}

private:
  bool skip(ValueDecl &D) {
    auto *Function = dyn_cast<FunctionDecl>(&D);
    if (!Function || !isStd(Function))
      return false;
    const TemplateArgumentList *Own = Function->getTemplateSpecializationArgs();
    if ((Own && leadsToUser(Own->asArray())) ||
        leadsToUser(dyn_cast<CXXRecordDecl>(Function->getDeclContext())))
      return false;
    // Or Clang would miss its definition.
    Function->setWillHaveBody();
    return true;
  }

  bool leadsToUser(ArrayRef<TemplateArgument> Arguments) {
    return llvm::any_of(Arguments, [&](const TemplateArgument &Each) {
      if (Each.getKind() == TemplateArgument::Pack)
        return leadsToUser(Each.pack_elements());
      return Each.getKind() == TemplateArgument::Type &&
             leadsToUser(Each.getAsType()
                             .getNonReferenceType()
                             ->getPointeeOrArrayElementType()
                             ->getAsCXXRecordDecl());
    });
  }

  /// Whether to copy, call or destroy a \p Class may run a template of the
  /// user's.
  bool leadsToUser(const CXXRecordDecl *Class) {
    if (!Class)
      return false;
    if (auto [Known, IsNew] = Leads.try_emplace(Class); !IsNew)
      return Known->second;
    const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(Class);
    const bool Result =
        Parser->getSourceManager().isInSystemHeader(Class->getLocation())
            ? (Instance &&
               leadsToUser(Instance->getTemplateArgs().asArray())) ||
                  leadsToUser(dyn_cast<CXXRecordDecl>(Class->getDeclContext()))
            : Class->getTemplateInstantiationPattern() ||
                  llvm::any_of(Class->decls(),
                               llvm::IsaPred<FunctionTemplateDecl>);
    return Leads[Class] = Result;
  }

  const std::string Intrinsics = resourceDir();
  Sema *Parser = nullptr;
  size_t Kept = 0;
  llvm::DenseMap<const CXXRecordDecl *, bool> Leads;
};

class VectorDeferrer : public ASTConsumer {
  void HandleTagDeclDefinition(TagDecl *Class) override {
    if (!isa<ClassTemplateSpecializationDecl>(Class) || !isStd(Class) ||
        (nameOf(Class) != "vector" && nameOf(Class) != "_Vector_base"))
      return;
    for (Decl *Member : Class->decls())
      if (FunctionDecl *Method = Member->getAsFunction();
          Method && !Method->isStatic() && !Method->isDefaulted())
        Method->setConstexprKind(ConstexprSpecKind::Unspecified);
  }
};

} // namespace

std::unique_ptr<ASTConsumer> deferVectorBodies() {
  return std::make_unique<VectorDeferrer>();
}

std::unique_ptr<ASTConsumer> skipLibraryBodies(CompilerInstance &Compiler) {
  Compiler.getFrontendOpts().SkipFunctionBodies = true;
  return std::make_unique<Skipper>();
}

} // namespace clang::tidy::d3d12::audit
