#ifndef D3D12_TIDY_ANALYSIS_UNITANALYSIS_H
#define D3D12_TIDY_ANALYSIS_UNITANALYSIS_H

#include "checks/analysis/Storage.h"
#include "checks/analysis/UnitIndex.h"
#include <functional>

namespace clang::tidy::d3d12 {

/// The analysis of a translation unit, which all checks share.
class UnitAnalysis {
public:
  /// The summary of a function that another file defines, if it is known.
  using Importer = std::function<std::optional<Summary>(const FunctionDecl &)>;

  UnitAnalysis(ASTContext &Context, const Options &Opts,
               Importer Import = nullptr);

  /// Analyses \p Definition on first use. Null while that is under way.
  const FunctionAnalysis *analysisOf(const FunctionDecl &Definition);
  const Summary *summaryOf(const FunctionDecl &Function);

  ASTContext &Context;
  const Options &Opts;
  const UnitIndex Index;
  SourceText Source;
  /// What single functions show. The rest follows from Storage.
  std::vector<Finding> Findings;
  StorageTable Storage;
  std::vector<Note> GivenUp;

private:
  void findOwningLocals(const FunctionAnalysis &Function);

  Importer Import;
  llvm::DenseMap<const FunctionDecl *, std::unique_ptr<FunctionAnalysis>>
      Analyses;
  llvm::DenseMap<const FunctionDecl *, std::unique_ptr<Summary>> Summaries;
  unsigned Depth = 0;
};

} // namespace clang::tidy::d3d12

#endif
