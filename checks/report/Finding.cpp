#include "checks/report/Finding.h"

namespace clang::tidy::d3d12 {

bool isCuredByRewrite(const Finding &F) {
  return !F.Subject.empty() &&
         (F.Which == Check::RawOwnership || F.Which == Check::EarlyReturnLeak ||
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
    return std::tuple(F.Where.File, F.Where.Offset, F.Which,
                      withoutIndices(F.Text));
  };
  std::map<decltype(Key(Findings.front())), Finding> Merged;
  for (const Finding &Each : Findings)
    if (Finding &Kept = Merged.try_emplace(Key(Each), Each).first->second;
        Kept.Text != Each.Text)
      Kept.Text = withoutIndices(Each.Text);
  Findings.clear();
  for (auto &Entry : Merged)
    Findings.push_back(std::move(Entry.second));
}

} // namespace clang::tidy::d3d12
