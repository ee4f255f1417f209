#include "tools/audit/report/Warnings.h"

namespace clang::tidy::d3d12::audit {

std::vector<const Finding *> bySeverity(ArrayRef<Finding> Findings) {
  const auto All = llvm::make_pointer_range(Findings);
  std::vector<const Finding *> Sorted(All.begin(), All.end());
  // That a function was not analysed matters more than advice.
  auto Order = [](const Finding *F) {
    return std::tuple(severityOf(F->Does), !F->IsRemark, F);
  };
  llvm::sort(Sorted, [&](auto *A, auto *B) { return Order(A) < Order(B); });
  return Sorted;
}

std::vector<Warning> toWarnings(ArrayRef<Finding> Findings) {
  std::vector<Warning> Warnings;
  std::map<std::array<StringRef, 3>, size_t> ByTopic;
  for (const Finding *F : bySeverity(Findings)) {
    const auto [Known, IsNew] =
        ByTopic.try_emplace({F->Topic, F->Check, F->Function}, Warnings.size());
    if (IsNew || F->Topic.empty())
      Warnings.push_back({F});
    else
      Warnings[Known->second].Others.push_back(F);
  }
  return Warnings;
}

} // namespace clang::tidy::d3d12::audit
