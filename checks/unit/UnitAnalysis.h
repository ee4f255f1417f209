#ifndef D3D12_TIDY_UNIT_UNITANALYSIS_H
#define D3D12_TIDY_UNIT_UNITANALYSIS_H

#include "checks/gaps/UnitGaps.h"
#include "checks/lifecycle/Storage.h"
#include "checks/source/UnitIndex.h"
#include "checks/unit/Coverage.h"
#include <map>

namespace clang::tidy::d3d12 {

/// What is known of the functions that other files define.
class Importer {
public:
  virtual ~Importer() = default;
  virtual std::optional<Contract> contractOf(const FunctionDecl &Function) = 0;
  virtual std::optional<Contract>
  wholeContractOf(const FunctionDecl &Function) = 0;
  virtual Doubts doubtsAbout(const FunctionDecl &Function) = 0;
  virtual Doubts doubtsAbout(StringRef DispatchKey,
                             const FunctionDecl *Virtual) = 0;
};

/// The analysis of a translation unit, which all checks share.
class UnitAnalysis final : public CalleeLookup {
public:
  UnitAnalysis(ASTContext &Context, const Options &Opts,
               const Preprocessing &Seen,
               std::unique_ptr<Importer> Import = nullptr);

  /// Analyses \p Definition on first use. Null while that is under way.
  const FunctionAnalysis *analysisOf(const FunctionDecl &Definition);
  const Contract *contractOf(const FunctionDecl &Function) override;
  Doubts doubtsAbout(const FunctionDecl *Callee,
                     const FunctionProtoType &Prototype) override;
  /// About \p Function itself, whatever overrides it.
  Doubts doubtsAbout(const FunctionDecl &Function);
  const FunctionGaps *gapsOf(const FunctionDecl &Definition) override {
    return Gaps.of(Definition);
  }
  const Contract *wholeContractOf(const FunctionDecl &Callee) override;
  bool leadsToGap(const FunctionDecl &Callee) override;
  bool mayNotReturn(const FunctionDecl &Callee) override;
  bool mayCountNothing(const RecordDecl &Interface) override;
  Shortfall shortfallOf(const FunctionDecl &Definition);

  ASTContext &Context;
  const Options &Opts;
  const UnitIndex Index;
  SourceText Source;
  UnitGaps Gaps;
  /// See namesWithinReach().
  const std::set<std::string> Unread;
  /// What single functions show. The rest follows from Storage.
  std::vector<Finding> Findings;
  StorageTable Storage;
  std::vector<Note> GivenUp;
  /// What indirect calls may reach in this file, by dispatch key.
  std::map<std::string, std::vector<const FunctionDecl *>> Targets;
  /// The keys of the user's interfaces that have an implementation here which
  /// counts nothing.
  std::set<std::string> Uncounted;

private:
  bool isDefinedInGap(const FunctionDecl &Function) const;
  void findTargets();
  void findOwningLocals(const FunctionAnalysis &Function);

  std::unique_ptr<Importer> Import;
  llvm::DenseMap<const FunctionDecl *, std::unique_ptr<FunctionAnalysis>>
      Analyses;
  llvm::DenseMap<const FunctionDecl *, std::unique_ptr<Contract>> Contracts,
      WholeContracts;
  /// The functions that are being analysed, each called by the one before.
  SmallVector<const FunctionDecl *> Callers;
  llvm::DenseSet<const FunctionDecl *> CutShort;
};

} // namespace clang::tidy::d3d12

#endif
