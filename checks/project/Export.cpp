#include "checks/project/Export.h"
#include "checks/model/Types.h"
#include "checks/project/Json.h"
#include "checks/rewrite/Planner.h"

namespace clang::tidy::d3d12 {

static std::string signatureOf(const FunctionDecl &Function) {
  // C and C++ print types differently, and C has no overloads.
  if (Function.isExternC())
    return escapeBytes(Function.getNameAsString());
  return escapeBytes(Function.getQualifiedNameAsString() + " " +
                     Function.getType().getCanonicalType().getAsString());
}

/// Only these are worth a second analysis of their callers.
static bool dealsInReferences(const FunctionDecl &Function) {
  auto Deals = [](QualType Type) {
    Type = Type.getNonReferenceType();
    return isInterfacePointer(Type) || isHandle(Type) ||
           (Type->isPointerType() &&
            isInterfacePointer(Type->getPointeeType()));
  };
  return Deals(Function.getReturnType()) ||
         llvm::any_of(Function.parameters(), [&](const ParmVarDecl *P) {
           return Deals(P->getType()) || isHResult(P->getType());
         });
}

/// Whether a caller learns more from it than from COM's conventions.
static bool isInformative(const Summary &Known, const FunctionDecl &Function) {
  const bool Guards =
      !Known.Guards.empty() && (Known.Outcomes & Summary::bit(Outcome::Throws));
  return Guards || !Known.Outcomes ||
         llvm::any_of(Known.Ports, [&](const Port &P) {
           const bool IsOwn = P.Path.Root == PortPath::Result ||
                              (P.Path.Root == PortPath::Parameter &&
                               P.Path.Steps.size() <= 1 &&
                               llvm::none_of(P.Path.Steps, [](const Step &S) {
                                 return S.Member;
                               }));
           return IsOwn && llvm::any_of(P.On, [&](const Effect &Does) {
                    return P.Path.Root == PortPath::Result
                               ? Does.givesReference() &&
                                     !Function.getReturnType()->isRecordType()
                               : !Does.isNeutral();
                  });
         });
}

UnitAnalysis::Importer importerFor(ProjectScope &Project) {
  return [&Project](const FunctionDecl &Function) -> std::optional<Summary> {
    if (!dealsInReferences(Function) ||
        Function.getASTContext().getSourceManager().isInSystemHeader(
            Function.getLocation()))
      return std::nullopt;
    const std::string Signature = signatureOf(Function);
    Project.Report.Asked.push_back(Signature);
    const auto Found = Project.Knowledge.Summaries.find(Signature);
    return Found == Project.Knowledge.Summaries.end()
               ? std::nullopt
               : summaryFromJson(Found->second);
  };
}

static std::vector<SharedRewrite> planShared(UnitAnalysis &Unit) {
  if (llvm::none_of(Unit.Index.References, [](const auto &Entry) {
        return isRewritableType(Entry.first->getType()) &&
               isShared(*Entry.first);
      }))
    return {};
  Planner Plans(Unit);
  std::set<std::string> Wanted;
  for (const auto &[Key, Declarations] : Plans.subjects())
    if (isShared(*Declarations.front()))
      Wanted.insert(Key);
  std::vector<SharedRewrite> Rewrites;
  std::map<std::string, std::vector<Position>> ByFile;
  for (Planner::Group &Group : Plans.plan(Wanted, /*WholeProject=*/true)) {
    SharedRewrite &New = Rewrites.emplace_back(
        SharedRewrite{Group.Keys, {}, std::move(Group.Changes)});
    for (const std::string &Key : Group.Keys)
      New.Names.push_back(Plans.subjects().at(Key).front()->getNameAsString());
    const Position Declared = Unit.Source.position(
        Plans.subjects().at(Group.Keys.front()).front()->getBeginLoc());
    ByFile[Declared.File].push_back(Declared);
    New.Includes = {{Declared}};
  }
  // One place serves all of a header's fields, whichever of them are rewritten.
  std::map<std::string, std::optional<Edit>> Includes;
  for (auto &[File, Uses] : ByFile) {
    llvm::sort(Uses);
    Includes[File] = Plans.Target.include(Uses);
  }
  for (SharedRewrite &Each : Rewrites)
    if (const std::optional<Edit> &Include =
            Includes[Each.Includes.front().Begin.File])
      Each.Includes = {*Include};
    else
      Each.Includes.clear();
  return Rewrites;
}

void exportUnit(UnitAnalysis &Unit, FileReport &Report,
                llvm::function_ref<bool(Check, const Position &)> IsShown) {
  for (const FunctionDecl *Function : Unit.Index.Exported)
    if (const Summary *Known =
            dealsInReferences(*Function) ? Unit.summaryOf(*Function) : nullptr;
        Known && isInformative(*Known, *Function))
      Report.Defined.insert_or_assign(signatureOf(*Function), toJson(*Known));
  llvm::sort(Report.Asked);
  Report.Asked.erase(llvm::unique(Report.Asked), Report.Asked.end());

  UnitFacts Facts{Unit.Storage, planShared(Unit), {}};
  for (const auto &[Key, Storage] : Unit.Storage.Storage) {
    if (!Storage.is(StorageFacts::Shared) || Storage.is(StorageFacts::Smart) ||
        Storage.Declared.File.empty())
      continue;
    std::set<Position> Places{Storage.Declared};
    for (const auto *Notes :
         {&Storage.Filled, &Storage.Released, &Storage.ReleasedByAlias,
          &Storage.Nulled, &Storage.Dropped})
      for (const Note &Each : *Notes)
        Places.insert(Each.Where);
    for (const Position &Where : Places) {
      Silence Quiet{Where};
      for (Check Which : {Check::RawOwnership, Check::MissingRelease,
                          Check::OverRelease, Check::HandleLeak})
        Quiet.Checks |= IsShown(Which, Where) ? 0U : 1U << unsigned(Which);
      if (Quiet.Checks)
        Facts.Silences.push_back(Quiet);
    }
  }
  Report.Storage = toJson(Facts);
}

} // namespace clang::tidy::d3d12
