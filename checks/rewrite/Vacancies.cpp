#include "checks/rewrite/Vacancies.h"
#include "checks/facts/Paths.h"
#include "checks/lifecycle/Passages.h"
#include "checks/model/Types.h"
#include "checks/rewrite/Orders.h"

namespace clang::tidy::d3d12 {

bool noteVacancy(const FunctionAnalysis &Function, const Event &Ending,
                 std::set<std::string> &Callees) {
  const FactGraph &Graph = Function.Code->Graph;
  const ArrayRef<BlockId> Writes = Function.Index.Writes[Ending.Cell];
  const bool LivesOn = Ending.Kind == EventKind::Taken;
  if (Function.isCalleesOwn(Ending.At) || (Writes.empty() && !LivesOn))
    return true;
  bool IsUsed = false;
  SmallVector<const Stmt *> Calls{Function.siteOf(Ending.At).At};
  auto AddCalls = [&] {
    for (const Stmt *Each : Calls)
      if (const auto *Call = dyn_cast_or_null<CallExpr>(Each))
        for (const std::string &Target : targetsOf(*Call))
          Callees.insert(Target);
  };
  const FactId End =
      LivesOn ? Graph.Facts.size() : Graph.Blocks[Writes.back()].End;
  for (FactId Id = Ending.At; Id < End; ++Id) {
    const Fact &F = Graph.Facts[Id];
    if (F.Kind == Op::Call)
      Calls.push_back(Function.siteOf(Id).At);
    IsUsed |= LivesOn && F.has(Fact::Dereferences) && F.Cell != Ending.Cell &&
              Function.storageOf(F.Cell) == Function.storageOf(Ending.Cell);
    if (F.written() != Ending.Cell || F.Kind == Op::Forget)
      continue;
    if ((F.Kind == Op::Set || LivesOn) && !F.has(Fact::ByCallee))
      AddCalls();
    return !IsUsed;
  }
  if (LivesOn)
    AddCalls();
  return true;
}

bool leavesDangling(const FunctionAnalysis &Function, FactId Release,
                    CellId Own) {
  return comesTo(
      Function.Code->Graph, Release,
      [](const Fact &F) {
        return F.Kind == Op::Exit && Outcome(F.Number) != Outcome::Throws;
      },
      [&](const Fact &F) {
        return F.written() == Own && F.Kind != Op::Forget &&
               F.Kind != Op::Destroy;
      });
}

static void addDestructors(const RecordDecl &Part, bool MayBeBase,
                           std::set<std::string> &To) {
  const auto *Class = dyn_cast<CXXRecordDecl>(&Part);
  const CXXDestructorDecl *Own =
      Class && !isStd(Class) ? Class->getDestructor() : nullptr;
  if (isStd(Class) && containsAny(nameOf(Class), {"future", "jthread"}))
    To.insert(Orders::Later);
  if (Own && Own->isUserProvided())
    To.insert(resultKey(*Own));
  if (Own && Own->isVirtual() && MayBeBase)
    To.insert(derivedDestructors(Part));
}

std::set<std::string> destructorsOfParts(const RecordDecl &Class,
                                         const FieldDecl *End) {
  const auto *Whole = dyn_cast<CXXRecordDecl>(&Class);
  const Classes All = withParts(typeOf(Class), End);
  std::set<std::string> Keys;
  for (const RecordDecl *Part : llvm::drop_begin(All))
    addDestructors(*Part,
                   Whole && isa<CXXRecordDecl>(Part) &&
                       !Whole->isDerivedFrom(cast<CXXRecordDecl>(Part)),
                   Keys);
  return Keys;
}

std::set<std::string> specialMembersOf(const RecordDecl &Class,
                                       bool Constructs) {
  std::set<std::string> Keys;
  for (const RecordDecl *Part : withParts(typeOf(Class))) {
    const auto *Own = dyn_cast<CXXRecordDecl>(Part);
    if (!Own || Own->getASTContext().getSourceManager().isInSystemHeader(
                    Own->getLocation()))
      continue;
    if (!Constructs)
      addDestructors(*Own, /*MayBeBase=*/true, Keys);
    else if (Own->hasUserDeclaredConstructor() && !Own->ctors().empty())
      Keys.insert(resultKey(**Own->ctor_begin()));
  }
  return Keys;
}

} // namespace clang::tidy::d3d12
