#include "checks/analysis/UnitAnalysis.h"
#include "checks/analysis/LeakFindings.h"
#include "checks/analysis/Passages.h"
#include "checks/analysis/PathFindings.h"
#include "checks/analysis/Summarize.h"
#include "checks/model/Types.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::d3d12 {

/// A callee further down than this counts as unseen, which bounds the stack.
static constexpr unsigned MaxCallDepth = 24;

UnitAnalysis::UnitAnalysis(ASTContext &Context, const Options &Opts,
                           Importer Import)
    : Context(Context), Opts(Opts), Index(Context, Opts), Source(Context),
      Import(std::move(Import)) {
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
  auto Result = std::make_unique<FunctionAnalysis>(
      Definition, Opts,
      [&](const FunctionDecl &Callee) { return summaryOf(Callee); });
  return (Analyses[&Definition] = std::move(Result)).get();
}

const Summary *UnitAnalysis::summaryOf(const FunctionDecl &Function) {
  const FunctionDecl *Key = Function.getCanonicalDecl(), *Definition = nullptr;
  if (const auto Found = Summaries.find(Key); Found != Summaries.end())
    return Found->second.get();
  std::optional<Summary> Result;
  if (!Function.hasBody(Definition)) {
    if (Import)
      Result = Import(Function);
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

} // namespace clang::tidy::d3d12
