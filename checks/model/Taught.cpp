#include "checks/model/Taught.h"
#include "checks/model/Api.h"
#include "checks/model/Names.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"

namespace clang::tidy::d3d12 {

/// Whether \p Name is the end of the qualified name, template arguments aside.
static bool isNamed(const NamedDecl &Function, StringRef Name) {
  const bool Absolute = Name.consume_front("::");
  SmallVector<StringRef> Parts;
  Name.split(Parts, "::");
  const DeclContext *Scope = cast<DeclContext>(&Function);
  for (; !Scope->isTranslationUnit(); Scope = Scope->getParent()) {
    const auto *Named = dyn_cast<NamedDecl>(Scope);
    if (!Parts.empty() && Named && Named->getIdentifier() &&
        Named->getName() == Parts.back())
      Parts.pop_back();
    else if (Scope == cast<DeclContext>(&Function) ||
             (Named && Named->getIdentifier() && !Scope->isInlineNamespace()))
      break;
  }
  return Parts.empty() && (!Absolute || Scope->isTranslationUnit());
}

static bool isAnnotated(const Decl &D, StringRef Annotation) {
  return llvm::any_of(D.specific_attrs<AnnotateAttr>(), [&](const auto *A) {
    return A->getAnnotation() == Annotation;
  });
}

static Taught::Parameters marked(const FunctionDecl &Function,
                                 const FunctionList &List,
                                 StringRef Annotation) {
  Taught::Parameters Set = 0;
  for (const FunctionName &Entry : List)
    if (isNamed(Function, Entry.Name))
      Set |= Entry.Argument ? Taught::only(Entry.Argument - 1) : Taught::All;
  for (const FunctionDecl *D : Function.redecls()) {
    if (isAnnotated(*D, Annotation))
      Set = Taught::All;
    for (const auto &[Index, Parameter] : llvm::enumerate(D->parameters()))
      if (isAnnotated(*Parameter, Annotation))
        Set |= Taught::only(Index);
  }
  return Set;
}

Taught taughtAbout(const FunctionDecl &F, const Options &Opts) {
  Taught T;
  T.ReturnsOwned = marked(F, Opts.ReturnsOwned, "d3d12::returns_owned");
  T.Throws = marked(F, Opts.Throws, "d3d12::throws");
  T.WaitsForGpu = marked(F, Opts.WaitsForGpu, "d3d12::waits_for_gpu");
  T.Consumes = marked(F, Opts.Consumes, "d3d12::consumes");
  if (apiRole(nameOf(&F), isa<CXXMethodDecl>(F)) == ApiRole::Consumes)
    T.Consumes |= Taught::only(0);
  T.FillsBorrowed = marked(F, Opts.FillsBorrowed, "d3d12::borrowed_out");
  T.AcquiresHandle = marked(F, Opts.AcquiresHandle, "d3d12::acquires_handle");
  T.ReleasesHandle = marked(F, Opts.ReleasesHandle, "d3d12::releases_handle");
  return T;
}

} // namespace clang::tidy::d3d12
