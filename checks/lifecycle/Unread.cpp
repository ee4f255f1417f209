#include "checks/lifecycle/Unread.h"
#include "checks/model/Types.h"
#include "clang/AST/DeclTemplate.h"

namespace clang::tidy::d3d12 {

namespace {

class Reach {
public:
  /// Whoever has an object of \p Type has what it holds and points to.
  void addType(QualType Type) {
    Type = withoutBounds(Type.getNonReferenceType());
    if (Type->isPointerType())
      return addType(Type->getPointeeType());
    const RecordDecl *Class = Type->getAsRecordDecl();
    if (!Class || !Seen.insert(Class).second)
      return;
    if (const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(Class))
      for (const TemplateArgument &Each : Instance->getTemplateArgs().asArray())
        if (Each.getKind() == TemplateArgument::Type)
          addType(Each.getAsType());
    if (!Class->getASTContext().getSourceManager().isInSystemHeader(
            Class->getLocation()))
      addClass(*Class, /*FromWithin=*/false);
  }

  void addClass(const RecordDecl &Class, bool FromWithin) {
    isOrDerives(&Class, [&](const RecordDecl &Each) {
      Names.insert(classNameOf(Each).str());
      for (const FieldDecl *Field : Each.fields()) {
        if (FromWithin)
          Names.insert(nameOf(Field).str());
        if (FromWithin || isOpenToOthers(*Field))
          addType(Field->getType());
      }
      return false;
    });
  }

  std::set<std::string> Names;

private:
  llvm::DenseSet<const RecordDecl *> Seen;
};

} // namespace

/// Whether an #include below \p Class, in its file, may have been its methods.
static bool lacksInlineMethods(const RecordDecl &Class, const UnitGaps &Gaps) {
  const SourceManager &SM = Class.getASTContext().getSourceManager();
  const SourceLocation Begin = SM.getExpansionLoc(Class.getBeginLoc());
  return llvm::any_of(Gaps.Seen.Missing, [&](SourceLocation Include) {
    return SM.isWrittenInSameFile(Begin, Include) && Begin < Include;
  });
}

std::set<std::string> namesWithinReach(UnitGaps &Gaps, const UnitIndex &Index) {
  Reach All;
  for (const auto &Entry : Gaps.Names)
    if (Entry.getValue() == Touch::Takes)
      All.Names.insert(Entry.getKey().str());
  for (const ValueDecl *D : Index.ClassObjects)
    if (Gaps.Names.mayMove(*D)) {
      All.Names.insert(nameOf(D).str());
      All.addType(D->getType());
    }
  for (const RecordDecl *Class : Gaps.Classes)
    if (lacksInlineMethods(*Class, Gaps))
      All.addClass(*Class, /*FromWithin=*/true);
    else if (Gaps.Names.of(classNameOf(*Class)) == Touch::Takes)
      All.addClass(*Class, /*FromWithin=*/false);
  for (const FunctionDecl *Function : Gaps.Definitions) {
    const FunctionGaps *Own = Gaps.of(*Function);
    const DeclContext *Scope =
        Function->getNonClosureContext()->getDeclContext();
    if (const auto *Class = dyn_cast_or_null<RecordDecl>(Scope);
        Own && Class &&
        (Own->HasBareName || Own->Names.of("this") == Touch::Takes))
      All.addClass(*Class, /*FromWithin=*/Own->HasBareName);
  }
  All.Names.erase("");
  return std::move(All.Names);
}

} // namespace clang::tidy::d3d12
