#include "checks/rewrite/Vacancies.h"
#include "checks/lifecycle/Passages.h"
#include "checks/model/Types.h"
#include "checks/rewrite/Orders.h"
#include "clang/AST/DeclTemplate.h"

namespace clang::tidy::d3d12 {

void noteVacancy(const FunctionAnalysis &Function, const Event &Ending,
                 std::set<std::string> &Callees) {
  const FactGraph &Graph = Function.Code->Graph;
  const ArrayRef<BlockId> Writes = Function.Index.Writes[Ending.Cell];
  if (Function.isCalleesOwn(Ending.At) || Writes.empty())
    return;
  SmallVector<const Stmt *> Calls{Function.siteOf(Ending.At).At};
  for (FactId Id = Ending.At; Id < Graph.Blocks[Writes.back()].End; ++Id) {
    const Fact &F = Graph.Facts[Id];
    if (F.Kind == Op::Call)
      Calls.push_back(Function.siteOf(Id).At);
    if (F.written() != Ending.Cell || F.Kind == Op::Forget)
      continue;
    for (const Stmt *Each : Calls)
      if (const auto *Call = dyn_cast_or_null<CallExpr>(Each);
          Call && F.Kind == Op::Set && !F.has(Fact::ByCallee))
        for (const std::string &Target : targetsOf(*Call))
          Callees.insert(Target);
    return;
  }
}

using Classes = llvm::SmallSetVector<const RecordDecl *, 8>;

static void addParts(const RecordDecl &Class, const FieldDecl *End,
                     Classes &To) {
  auto Add = [&](QualType Part) {
    if (const RecordDecl *Record = withoutBounds(Part)->getAsRecordDecl();
        Record && Record->getDefinition())
      To.insert(Record->getDefinition());
  };
  if (isStd(&Class)) {
    if (const auto *Template =
            dyn_cast<ClassTemplateSpecializationDecl>(&Class))
      for (const TemplateArgument &Each : Template->getTemplateArgs().asArray())
        if (Each.getKind() == TemplateArgument::Type)
          Add(Each.getAsType());
    return;
  }
  if (const auto *Derived = dyn_cast<CXXRecordDecl>(&Class))
    for (const CXXBaseSpecifier &Base : Derived->bases())
      Add(Base.getType());
  for (const FieldDecl *Field : Class.fields()) {
    if (Field == End)
      return;
    Add(Field->getType());
  }
}

std::set<std::string> destructorsOfParts(const RecordDecl &Class,
                                         const FieldDecl *End) {
  Classes All;
  All.insert(&Class);
  addParts(Class, End, All);
  std::set<std::string> Keys;
  for (size_t Next = 1; Next != All.size(); ++Next) {
    addParts(*All[Next], nullptr, All);
    const auto *Part = dyn_cast<CXXRecordDecl>(All[Next]);
    const CXXDestructorDecl *Own =
        Part && !isStd(Part) ? Part->getDestructor() : nullptr;
    if (Own && Own->isUserProvided())
      Keys.insert(resultKey(*Own));
    if (Own && Own->isVirtual() &&
        !cast<CXXRecordDecl>(Class).isDerivedFrom(Part))
      Keys.insert(derivedDestructors(*Part));
  }
  return Keys;
}

} // namespace clang::tidy::d3d12
