#include "checks/analysis/UnitAnalysis.h"
#include "checks/analysis/LeakFindings.h"
#include "checks/analysis/Passages.h"
#include "checks/analysis/PathFindings.h"
#include "checks/analysis/Summarize.h"
#include "checks/model/Types.h"
#include "clang/AST/ASTLambda.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::d3d12 {

/// A callee further down than this counts as unseen, which bounds the stack.
static constexpr unsigned MaxCallDepth = 24;

UnitAnalysis::UnitAnalysis(ASTContext &Context, const Options &Opts,
                           std::unique_ptr<Importer> Import)
    : Context(Context), Opts(Opts), Index(Context, Opts), Source(Context),
      Import(std::move(Import)) {
  findTargets();
  for (const FunctionDecl *Definition : Index.Functions) {
    const FunctionAnalysis &Function = *analysisOf(*Definition);
    if (!Function.GivenUp.empty())
      GivenUp.push_back({Source.position(Definition->getLocation()),
                         quoted(Definition->getNameAsString()) +
                             " is not fully analysed: " + Function.GivenUp});
    findLeaks(Function, Index, Source, Findings);
    findPathFaults(Function, Index, Source, Findings);
    findOwningLocals(Function);
    noteStorage(Function, Source, Storage);
  }
  noteAddresses(Index, Source, Storage);
}

void UnitAnalysis::findTargets() {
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
  const llvm::SaveAndRestore Deeper(Depth, Depth + 1);
  auto Result = std::make_unique<FunctionAnalysis>(Definition, Opts, *this);
  return (Analyses[&Definition] = std::move(Result)).get();
}

const Summary *UnitAnalysis::summaryOf(const FunctionDecl &Function) {
  const FunctionDecl *Key = Function.getCanonicalDecl(), *Definition = nullptr;
  if (const auto Found = Summaries.find(Key); Found != Summaries.end())
    return Found->second.get();
  std::optional<Summary> Result;
  if (!Function.hasBody(Definition)) {
    if (Import)
      Result = Import->summaryOf(Function);
  } else if (Definition->getBody() && !Definition->isInvalidDecl() &&
             !isStd(Definition)) {
    const FunctionAnalysis *Analysis =
        Depth < MaxCallDepth ? analysisOf(*Definition) : nullptr;
    if (!Analysis)
      return nullptr;
    Result = summarize(*Analysis);
  }
  return (Summaries[Key] =
              Result ? std::make_unique<Summary>(std::move(*Result)) : nullptr)
      .get();
}

Doubts UnitAnalysis::doubtsAbout(const FunctionDecl &Function) {
  if (!Function.hasBody())
    return Import ? Import->doubtsAbout(Function) : Doubts();
  if (const Summary *Known = summaryOf(Function))
    return doubtsFrom(*Known, Function);
  const bool IsGivenUp = Function.getBody() && !isStd(&Function) &&
                         Summaries.contains(Function.getCanonicalDecl());
  return IsGivenUp ? Doubts::aboutAll() : Doubts();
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
