#include "checks/project/Export.h"
#include "checks/lifecycle/Unloads.h"
#include "checks/model/Hints.h"
#include "checks/model/Types.h"
#include "checks/project/Fields.h"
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

/// Only these, and those that end abruptly, are worth a second analysis of
/// their callers.
static bool dealsInReferences(const FunctionDecl &Function) {
  return carriesReference(Function.getReturnType()) ||
         llvm::any_of(Function.parameters(), [&](const ParmVarDecl *P) {
           return carriesReference(P->getType()) || isHResult(P->getType());
         });
}

/// Whether the body ends as that of a `Fatal()` or `ThrowError()` does.
static bool endsAbruptly(const FunctionDecl &Definition) {
  const auto *Body = dyn_cast<CompoundStmt>(Definition.getBody());
  const auto *Last = dyn_cast_or_null<Expr>(Body ? Body->body_back() : nullptr);
  if (!Last || !Definition.getReturnType()->isVoidType())
    return false;
  Last = Last->IgnoreImplicit()->IgnoreParens();
  const auto *Call = dyn_cast<CallExpr>(Last);
  return isa<CXXThrowExpr>(Last) || (Call && Call->getDirectCallee() &&
                                     Call->getDirectCallee()->isNoReturn());
}

/// Whether a caller learns more from it than from COM's conventions and the
/// function's name.
static bool isInformative(const Contract &Known, const FunctionDecl &Function) {
  const bool Guards = !Known.Guards.empty() && Known.mayEndIn(Outcome::Throws);
  const bool Returns = hasAny(Known.Outcomes, OutcomeSet::Returns);
  return Guards || !Returns || suggests(nameOf(&Function), Hint::Takes) ||
         llvm::any_of(Known.Ports, [&](const Port &P) {
           const bool IsOwn = P.Path.Root == PortPath::Result ||
                              (P.Path.isArgument() && P.Path.Steps.size() <= 1);
           return IsOwn && llvm::any_of(P.On, [&](const Effect &Does) {
                    if (P.Path.Root != PortPath::Result)
                      return !Does.isNeutral() || Does.uses(Fate::Null);
                    return !Function.getReturnType()->isRecordType() &&
                           (Does.givesReference() ||
                            (Does.After == Effect::Alias &&
                             Known.Ports[Does.Source].ByValue));
                  });
         });
}

static std::string wholeKey(const FunctionDecl &Function) {
  return "whole " + signatureOf(Function);
}

namespace {

class ProjectImporter final : public Importer {
public:
  explicit ProjectImporter(ProjectScope &Project) : Project(Project) {}

  std::optional<Contract> contractOf(const FunctionDecl &Function) override {
    if (!isWorthAsking(Function))
      return std::nullopt;
    const auto *Known =
        ask(Project.Knowledge.Contracts, signatureOf(Function), &Function);
    return Known ? contractFromJson(*Known) : std::nullopt;
  }

  std::optional<Contract>
  wholeContractOf(const FunctionDecl &Function) override {
    const auto *Known =
        ask(Project.Knowledge.Contracts, wholeKey(Function), nullptr);
    std::optional<Contract> Named =
        Known ? contractFromJson(*Known) : std::nullopt;
    return Named ? withBoundFields(std::move(*Named), Function) : std::nullopt;
  }

  Doubts doubtsAbout(const FunctionDecl &Function) override {
    return isWorthAsking(Function) ? askDoubts(signatureOf(Function), &Function)
                                   : Doubts();
  }

  Doubts doubtsAbout(StringRef DispatchKey,
                     const FunctionDecl *Virtual) override {
    return askDoubts(escapeBytes(DispatchKey), Virtual);
  }

private:
  static bool isWorthAsking(const FunctionDecl &Function) {
    return (dealsInReferences(Function) ||
            Function.getReturnType()->isVoidType()) &&
           !Function.getASTContext().getSourceManager().isInSystemHeader(
               Function.getLocation());
  }

  template <typename T>
  const T *ask(const std::map<std::string, T> &Answers, const std::string &Key,
               const FunctionDecl *Callee) {
    Project.Report.Asked[Key] =
        Callee && dealsInReferences(*Callee) ? nameOf(Callee) : "";
    const auto Found = Answers.find(Key);
    return Found == Answers.end() ? nullptr : &Found->second;
  }

  Doubts askDoubts(const std::string &Key, const FunctionDecl *Callee) {
    const Doubts *Known = ask(Project.Knowledge.Doubted, Key, Callee);
    return Known ? *Known : Doubts();
  }

  ProjectScope &Project;
};

} // namespace

std::unique_ptr<Importer> importerFor(ProjectScope &Project) {
  return std::make_unique<ProjectImporter>(Project);
}

static void exportFunctions(UnitAnalysis &Unit, FileReport &Report) {
  auto AddDoubts = [&](const std::string &Key, const FunctionDecl &Function) {
    if (const Doubts Found = Unit.doubtsAbout(Function))
      Report.Doubted[Key] |= Found;
  };
  const bool CallsUnload = llvm::any_of(Unit.Index.Called, unloadsLibrary);
  for (const FunctionDecl *Function : Unit.Index.Exported) {
    if ((CallsUnload || Unit.Index.WithPointers.contains(Function)) &&
        !Unit.analysisOf(*Function)->Index.Unloads.empty())
      Report.Doubted[signatureOf(*Function)].MayUnload = true;
    if (Unit.Index.WithPointers.contains(Function)) {
      const Contract *Known = Unit.contractOf(*Function);
      const std::optional<Contract> Named =
          Known ? withNamedFields(*Known) : std::nullopt;
      Report.Defined.insert_or_assign(wholeKey(*Function),
                                      Named ? toJson(*Named) : nullptr);
    }
    const bool HasContract =
        dealsInReferences(*Function) || endsAbruptly(*Function);
    if (!HasContract && !Unit.mayNotReturn(*Function))
      continue;
    const std::string Signature = signatureOf(*Function);
    if (!HasContract) {
      Report.Doubted[Signature].MayNotReturn = true;
      continue;
    }
    const Contract *Known = Unit.contractOf(*Function);
    Report.Defined.insert_or_assign(Signature,
                                    Known && isInformative(*Known, *Function)
                                        ? toJson(withoutFields(*Known))
                                        : nullptr);
    AddDoubts(Signature, *Function);
  }
  for (const std::string &Key : Unit.Uncounted)
    Report.Doubted[escapeBytes(Key)] = Doubts::aboutAll();
  for (const auto &[Key, Targets] : Unit.Targets)
    for (const FunctionDecl *Target : Targets)
      AddDoubts(escapeBytes(Key), *Target);
}

static std::vector<SharedRewrite> planShared(UnitAnalysis &Unit,
                                             Planner &Plans) {
  if (Unit.Opts.OnlyInsertReleases)
    return {};
  std::set<std::string> Wanted;
  for (const auto &[Key, Declarations] : Plans.subjects())
    if (isShared(*Declarations.front()) &&
        !Unit.Context.getSourceManager().isInSystemHeader(
            Declarations.front()->getLocation()))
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

void exportUnit(UnitAnalysis &Unit, Carried Mended, FileReport &Report,
                llvm::function_ref<bool(Check, const Position &)> IsShown) {
  exportFunctions(Unit, Report);
  Report.Functions = coverageOf(Unit);
  Report.Unread = Unit.Unread;
  for (const auto &Entry : Unit.Gaps.OuterNames)
    Report.UnreadOutside.insert(Entry.getKey().str());
  for (const FunctionDecl *Definition : Unit.Gaps.Definitions)
    if (Definition->isInvalidDecl())
      Report.UnreadOutside.insert(Definition->getNameAsString());

  Planner Plans(Unit);
  UnitFacts Facts{Unit.Storage,
                  planShared(Unit, Plans),
                  {},
                  noteTeardowns(Unit, Plans.hazards()),
                  std::move(Mended)};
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
      for (Check Which :
           {Check::RawOwnership, Check::EarlyReturnLeak, Check::MissingRelease,
            Check::OverRelease, Check::ComPtrMisuse, Check::HandleLeak})
        Quiet.Checks |= IsShown(Which, Where) ? 0U : 1U << unsigned(Which);
      if (Quiet.Checks)
        Facts.Silences.push_back(Quiet);
    }
  }
  Report.Storage = toJson(Facts);
}

} // namespace clang::tidy::d3d12
