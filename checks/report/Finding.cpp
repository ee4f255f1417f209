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
  for (const Finding &Each : Findings) {
    Finding &Kept = Merged.try_emplace(Key(Each), Each).first->second;
    const bool Differs = Kept.Text != Each.Text;
    // The notes are to tell of the worst path.
    if (Each.harm() < Kept.harm())
      std::tie(Kept.Does, Kept.Notes) = std::tie(Each.Does, Each.Notes);
    if (Differs)
      Kept.Text = withoutIndices(Each.Text);
  }
  Findings.clear();
  for (auto &Entry : Merged)
    Findings.push_back(std::move(Entry.second));
}

void addRemedy(Finding &F) {
  const StringRef Remedy =
      F.Remedy.empty() ? AllChecks[unsigned(F.Which)].Remedy : F.Remedy;
  if (!Remedy.empty())
    F.Notes.push_back({F.Where, "to fix: " + Remedy.str()});
}

} // namespace clang::tidy::d3d12
