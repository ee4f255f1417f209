#include "checks/unit/Timeline.h"
#include "checks/timeline/Judge.h"
#include "checks/translation/Translate.h"

namespace clang::tidy::d3d12 {

/// The names in the warnings that the reference solver has about the release of
/// an object in \p Definition, which need no second one.
static std::vector<gpu::Name> reportedIn(const FunctionDecl &Definition,
                                         UnitAnalysis &Unit) {
  std::vector<gpu::Name> Names;
  for (const Finding &Each : Unit.findingsOf(Definition)) {
    if (Each.Which != Check::ReleaseInFlight &&
        Each.Which != Check::OverRelease && Each.Which != Check::ComPtrMisuse)
      continue;
    for (StringRef Rest = StringRef(Each.Text).split('\'').second;
         !Rest.empty(); Rest = Rest.split('\'').second.split('\'').second) {
      const StringRef Path = Rest.split('\'').first.rtrim("[]0123456789");
      const StringRef Whole = Rest.split('\'').first;
      const StringRef Last = Whole.ends_with("]") ? Path : Whole;
      Names.push_back(gpu::hashOf(Last.substr(Last.find_last_of(".>") + 1)));
    }
  }
  return Names;
}

static gpu::Program translate(UnitAnalysis &Unit) {
  gpu::Program Program = gpu::translateUnit(
      Unit.Context, Unit.Opts, Unit.Index, Unit.Gaps, Unit.Source,
      [&](const FunctionDecl &Definition, gpu::Function &Body) {
        Body.Reported = reportedIn(Definition, Unit);
      });
  if (Unit.Opts.DumpFacts)
    for (const gpu::Function &Each : Program.Functions)
      llvm::errs() << gpu::dump(Each, Program);
  return Program;
}

gpu::Program
exportProgram(UnitAnalysis &Unit, llvm::function_ref<bool(Check)> IsEnabled,
              llvm::function_ref<bool(Check, SourceLocation)> IsShown) {
  gpu::Program Program = translate(Unit);
  for (const Check Which : gpu::Checks)
    Program.Disabled |= IsEnabled(Which) ? 0U : 1U << unsigned(Which);
  const SourceManager &SM = Unit.Source.SM;
  llvm::DenseMap<gpu::Name, bool> HasNoLint;
  llvm::DenseMap<std::pair<gpu::Name, unsigned>, uint32_t> ByLine;
  auto Note = [&](gpu::Spot &At) {
    const auto Loc = SourceLocation::getFromRawEncoding(At.Raw);
    if (Loc.isInvalid())
      return;
    const auto [File, IsNew] = HasNoLint.try_emplace(At.File);
    if (IsNew)
      File->second = SM.getBufferData(SM.getFileID(Loc)).contains("NOLINT");
    if (!File->second)
      return;
    const auto [Line, IsFirst] =
        ByLine.try_emplace({At.File, SM.getSpellingLineNumber(Loc)});
    if (IsFirst)
      for (const Check Which : gpu::Checks)
        Line->second |= IsShown(Which, Loc) ? 0U : 1U << unsigned(Which);
    At.Silenced = Line->second;
  };
  for (gpu::Function &Each : Program.Functions)
    for (gpu::Instruction &I : Each.Code)
      Note(I.At);
  for (gpu::Class &Each : Program.Classes)
    Note(Each.At);
  return Program;
}

std::vector<Finding> judgeTimeline(UnitAnalysis &Unit) {
  if (Unit.Index.WithPointers.empty() || !gpu::declaresDirect3D12(Unit.Context))
    return {};
  const gpu::Program Program = translate(Unit);
  return gpu::judge(&Program,
                    {/*IsWhole=*/false, [](StringRef) { return false; }});
}

} // namespace clang::tidy::d3d12
