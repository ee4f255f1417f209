#include "checks/analysis/Finding.h"

namespace clang::tidy::d3d12 {

bool isCuredByRewrite(const Finding &F) {
  return !F.Subject.empty() && (F.Which == Check::RawOwnership || F.Which == Check::EarlyReturnLeak ||
                                F.Which == Check::MissingRelease || F.Which == Check::ComPtrMisuse);
}

/// The text with the indices taken out of the name that it starts with.
static std::string withoutIndices(StringRef Text) {
  const size_t End = Text.find('\'', 1), Open = Text.take_front(End).find('[');
  const size_t Close = Text.take_front(End).rfind(']');
  if (Open == StringRef::npos || Close == StringRef::npos)
    return Text.str();
  return (Text.take_front(Open) + Text.drop_front(Close + 1)).str();
}

void sortAndMerge(std::vector<Finding> &Findings) {
  auto Key = [](const Finding &F) {
    return std::tuple(StringRef(F.Where.File), F.Where.Offset, F.Which, withoutIndices(F.Text));
  };
  llvm::stable_sort(Findings, [&](const Finding &A, const Finding &B) { return Key(A) < Key(B); });
  std::vector<Finding> Merged;
  for (Finding &Each : Findings) {
    if (Merged.empty() || Key(Merged.back()) != Key(Each))
      Merged.push_back(std::move(Each));
    else if (Merged.back().Text != Each.Text)
      Merged.back().Text = withoutIndices(Each.Text);
  }
  Findings = std::move(Merged);
}

} // namespace clang::tidy::d3d12
