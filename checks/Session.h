#ifndef D3D12_TIDY_SESSION_H
#define D3D12_TIDY_SESSION_H

#include "checks/FixDealer.h"
#include "checks/gaps/Preprocessing.h"
#include "checks/model/Options.h"
#include <bitset>

namespace clang::tidy {
class ClangTidyContext;
} // namespace clang::tidy

namespace clang::tidy::d3d12 {

/// What the checks of one translation unit share: the options, the analysis,
/// and the choice of which warning carries which fix.
class Session {
public:
  /// The session that the other checks of this file have joined, or a new one.
  static std::shared_ptr<Session> join(Check Which, ClangTidyContext &Tidy);

  explicit Session(ClangTidyContext &Tidy) : Tidy(Tidy) {}

  /// Runs the analysis, unless another check has.
  void run(ASTContext &Context);

  Preprocessing Seen;
  Options Opts;
  bool HasBadOption = false;
  /// The text of each option that is not at its default.
  llvm::StringMap<std::string> OptionTexts;
  std::bitset<std::size(AllChecks)> Enabled;
  std::vector<Warning> Warnings;
  std::vector<Note> Remarks;

private:
  ClangTidyContext &Tidy;
  bool HasRun = false;
};

} // namespace clang::tidy::d3d12

#endif
