#include "checks/unit/UnitAnalysis.h"
#include "checks/inference/InferContract.h"
#include "checks/lifecycle/Deletions.h"
#include "checks/lifecycle/Loans.h"
#include "checks/lifecycle/Passages.h"
#include "checks/lifecycle/Unloads.h"
#include "checks/lifecycle/Unread.h"
#include "checks/model/Types.h"
#include "checks/report/LeakFindings.h"
#include "checks/report/PathFindings.h"
#include "clang/AST/ASTLambda.h"

namespace clang::tidy::d3d12 {

/// A callee further down than this counts as unseen, which bounds the stack.
static constexpr unsigned MaxCallDepth = 24;

UnitAnalysis::UnitAnalysis(ASTContext &Context, const Options &Opts,
                           const Preprocessing &Seen,
                           std::unique_ptr<Importer> Import)
    : Context(Context), Opts(Opts), Index(Context, Opts), Source(Context),
      Gaps(Context, Seen, Source), Unread(namesWithinReach(Gaps, Index)),
      Import(std::move(Import)) {
  findTargets();
  JointStorage Joint;
  for (const FunctionDecl *Definition : Index.Functions)
    noteJointStorage(*analysisOf(*Definition), Joint);
  for (const FunctionDecl *Definition : Index.Functions) {
    const FunctionAnalysis &Function = *analysisOf(*Definition);
    // The compiler has said what is wrong in a gap.
    if (const Shortfall Why = shortfallOf(*Definition);
        Why != Shortfall::None && Why != Shortfall::Gap)
      GivenUp.push_back({Source.position(Definition->getLocation()),
                         quoted(Definition->getNameAsString()) +
                             " is not fully analysed: " + describe(Why).str()});
    const size_t Before = Findings.size();
    findLeaks(Function, Index, Source, Findings);
    findPathFaults(Function, Index, Joint, Source, Findings);
    if (Function.Code->FirstGap.isValid())
      for (Finding &Each : llvm::drop_begin(Findings, Before))
        Each.Cure = {};
    findOwningLocals(Function);
    noteStorage(Function, Source, Storage);
    noteLoans(Function, Source, Storage);
  }
  noteLoans(Index, Source, Storage);
  noteUnloads(Index, Source, Storage);
  noteAddresses(Index, Source, Storage);
  findSkippedDestructors(Index, Source, Findings);
  Storage.noteUnread(
      [&](const std::string &Name) { return Unread.count(Name); });
}

Shortfall UnitAnalysis::shortfallOf(const FunctionDecl &Definition) {
  const FunctionAnalysis &Function = *analysisOf(Definition);
  if (Function.isGivenUp())
    return Function.GivenUp;
  if (CutShort.contains(&Definition))
    return Shortfall::CallsTooDeep;
  return Function.isObscured() ? Shortfall::Gap : Shortfall::None;
}

/// Empty for one that others implement.
static std::string uncountedKey(const RecordDecl &Interface) {
  const SourceManager &SM = Interface.getASTContext().getSourceManager();
  return isSdkName(nameOf(&Interface)) || nameOf(&Interface) == "IUnknown" ||
                 SM.isInSystemHeader(Interface.getLocation())
             ? ""
             : "uncounted " + Interface.getQualifiedNameAsString();
}

bool UnitAnalysis::mayCountNothing(const RecordDecl &Interface) {
  const std::string Key = uncountedKey(Interface);
  return !Key.empty() && (Uncounted.count(Key) ||
                          (Import && Import->doubtsAbout(Key, nullptr)));
}

void UnitAnalysis::findTargets() {
  for (const FunctionDecl *Function : Index.Definitions)
    if (const auto *Method = dyn_cast<CXXMethodDecl>(Function);
        nameOf(Method) == "AddRef" && countsNothing(*Method->getParent()))
      isOrDerives(Method->getParent(), [&](const RecordDecl &Each) {
        if (std::string Key = uncountedKey(Each); !Key.empty())
          Uncounted.insert(std::move(Key));
        return false;
      });
  auto Add = [&](const FunctionDecl *Function, bool AsVirtual) {
    const auto *Prototype = Function->getType()->getAs<FunctionProtoType>();
    if (Prototype && llvm::any_of(Prototype->param_types(), carriesReference))
      Targets[dispatchKey(AsVirtual ? Function : nullptr, *Prototype)]
          .push_back(Function);
  };
  for (const FunctionDecl *Function : Index.Addressed)
    Add(Function, /*AsVirtual=*/false);
  for (const FunctionDecl *Function : Index.Functions)
    if (const auto *Method = dyn_cast<CXXMethodDecl>(Function);
        Method &&
        (Method->isVirtual() || (isLambdaCallOperator(Method) &&
                                 Method->getParent()->isCapturelessLambda())))
      Add(Method, Method->isVirtual());
}

void UnitAnalysis::findOwningLocals(const FunctionAnalysis &Function) {
  llvm::SetVector<const VarDecl *> Owners;
  for (const Event &E : Function.Events)
    if (E.Kind == EventKind::Owns && Context.getLangOpts().CPlusPlus)
      if (const auto *Var =
              dyn_cast_or_null<VarDecl>(Function.storageOf(E.Cell));
          Var && Var->isLocalVarDecl() && Var->hasLocalStorage() &&
          isRewritableType(Var->getType()))
        Owners.insert(Var);
  for (const VarDecl *Var : Owners)
    Findings.push_back(rawOwnership(nameOf(Var),
                                    Source.position(Var->getLocation()),
                                    storageKey(*Var, Source)));
}

const FunctionAnalysis *
UnitAnalysis::analysisOf(const FunctionDecl &Definition) {
  if (auto [It, IsNew] = Analyses.try_emplace(&Definition); !IsNew)
    return It->second.get();
  Callers.push_back(&Definition);
  auto Result =
      std::make_unique<FunctionAnalysis>(lower(Definition, Opts, *this), Opts);
  Callers.pop_back();
  return (Analyses[&Definition] = std::move(Result)).get();
}

const Contract *UnitAnalysis::contractOf(const FunctionDecl &Function) {
  const FunctionDecl *Key = Function.getCanonicalDecl(), *Definition = nullptr;
  if (const auto Found = Contracts.find(Key); Found != Contracts.end())
    return Found->second.get();
  std::optional<Contract> Result;
  if (!Function.hasBody(Definition)) {
    if (Import)
      Result = Import->contractOf(Function);
  } else if (Definition->getBody() && !Definition->isInvalidDecl() &&
             !isStd(Definition)) {
    if (Callers.size() >= MaxCallDepth && !Analyses.contains(Definition)) {
      CutShort.insert(Callers.begin(), Callers.end());
      return nullptr;
    }
    const FunctionAnalysis *Analysis = analysisOf(*Definition);
    if (!Analysis)
      return nullptr;
    Result = inferContract(*Analysis);
    // Another configuration may have calls that this one does not.
    if (Result && Source.mayDiffer(*Definition))
      Result->Quiet = false;
  }
  if (Result && Opts.DumpFacts)
    Result->dump(llvm::errs() << "contract of "
                              << Function.getQualifiedNameAsString() << '\n');
  return (Contracts[Key] =
              Result ? std::make_unique<Contract>(std::move(*Result)) : nullptr)
      .get();
}

const Contract *UnitAnalysis::wholeContractOf(const FunctionDecl &Callee) {
  const auto [Entry, IsNew] =
      WholeContracts.try_emplace(Callee.getCanonicalDecl());
  if (IsNew && Import)
    if (std::optional<Contract> Known = Import->wholeContractOf(Callee))
      Entry->second = std::make_unique<Contract>(std::move(*Known));
  return Entry->second.get();
}

bool UnitAnalysis::isDefinedInGap(const FunctionDecl &Function) const {
  if (!Gaps.Seen.mayHaveGaps() || Function.isDefined() || isStd(&Function))
    return Function.isInvalidDecl();
  // No other file can define these.
  const bool IsLocal = Function.isInlined() ||
                       !Function.isExternallyVisible() ||
                       Function.isTemplateInstantiation();
  return Function.isInvalidDecl() || (IsLocal && Gaps.lacksHeader()) ||
         Gaps.OuterNames.of(nameOf(&Function)) != Touch::None;
}

bool UnitAnalysis::leadsToGap(const FunctionDecl &Callee) {
  const auto Known = Analyses.find(Callee.getDefinition());
  // As `ToString(status)` does.
  const bool OnlyConverts =
      !Callee.isCXXInstanceMember() && !Callee.param_empty() &&
      !Callee.isVariadic() && !Callee.getReturnType()->isVoidType() &&
      !carriesReference(Callee.getReturnType()) &&
      llvm::all_of(Callee.parameters(), [](const ParmVarDecl *Each) {
        return isPlainValue(Each->getType());
      });
  return Known != Analyses.end() && Known->second
             ? Known->second->Code->FirstGap.isValid()
             : isDefinedInGap(Callee) && !OnlyConverts;
}

bool UnitAnalysis::mayNotReturn(const FunctionDecl &Callee) {
  const FunctionDecl *Definition = nullptr;
  if (!Callee.getReturnType()->isVoidType())
    return false;
  if (!Callee.hasBody(Definition))
    return isDefinedInGap(Callee) ||
           (Import && Import->doubtsAbout(Callee).MayNotReturn);
  const FunctionGaps *Own = Gaps.of(*Definition);
  return Own && (Own->Jump.isValid() ||
                 mayEndProgram(Definition->getBody(), Own,
                               [](const FunctionDecl &) { return false; }));
}

Doubts UnitAnalysis::doubtsAbout(const FunctionDecl &Function) {
  if (isDefinedInGap(Function))
    return Doubts::aboutAll();
  if (!Function.hasBody())
    return Import ? Import->doubtsAbout(Function) : Doubts();
  Doubts Found;
  if (const Contract *Known = contractOf(Function))
    Found = doubtsFrom(*Known, Function);
  else if (Function.getBody() && !isStd(&Function) &&
           Contracts.contains(Function.getCanonicalDecl()))
    Found = Doubts::aboutAll();
  Found.MayNotReturn = mayNotReturn(Function);
  return Found;
}

Doubts UnitAnalysis::doubtsAbout(const FunctionDecl *Callee,
                                 const FunctionProtoType &Prototype) {
  if (Callee && !isOverridable(*Callee))
    return doubtsAbout(*Callee);
  const std::string Key = dispatchKey(Callee, Prototype);
  Doubts All = Import ? Import->doubtsAbout(Key, Callee) : Doubts();
  if (const auto Found = Targets.find(Key); Found != Targets.end())
    for (const FunctionDecl *Target : Found->second)
      All |= doubtsAbout(*Target);
  return All;
}

} // namespace clang::tidy::d3d12
