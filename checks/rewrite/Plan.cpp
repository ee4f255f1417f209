#include "checks/rewrite/Plan.h"

namespace clang::tidy::d3d12 {

void Plan::refuse(Note Why) {
  if (!Refusal)
    Refusal = std::move(Why);
}

void Plan::merge(const Plan &Other, StringRef Name) {
  if (Other.Refusal)
    refuse(*Other.Refusal);
  llvm::append_range(Pairings, Other.Pairings);
  Vacancies.insert(Other.Vacancies.begin(), Other.Vacancies.end());
  Danglers.insert(Other.Danglers.begin(), Other.Danglers.end());
  for (const auto &[Where, Changes] : Other.Uses)
    if (auto [It, IsNew] = Uses.try_emplace(Where, Changes);
        !IsNew && It->second != Changes)
      refuse(refusal(Reason::Disagrees, Name, Where));
}

std::optional<Edits> flatten(const Plan &Changes) {
  Edits All;
  for (const auto &Entry : Changes.Uses)
    llvm::append_range(All, Entry.second);
  return normalize(All) ? std::nullopt : std::optional(std::move(All));
}

} // namespace clang::tidy::d3d12
