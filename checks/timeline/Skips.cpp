#include "checks/timeline/Skips.h"

namespace clang::tidy::d3d12::gpu {

std::vector<Skips::Ahead> Skips::survey(const Routine &In) const {
  const std::vector<Instruction> &Body = In.Body.Code;
  std::vector<Ahead> All(Body.size() + 1);
  std::array<size_t, Groups.size()> Met{};
  // Only Repeat leads back, and in the end it leads on.
  for (size_t Index = Body.size(); Index--;) {
    const Instruction &I = Body[Index];
    Ahead &Own = All[Index];
    if (I.Kind == Op::Return || I.Kind == Op::Stop) {
      Own.CanReturn = I.Kind == Op::Return;
      continue;
    }
    const bool Jumps = I.Kind == Op::Jump || I.Kind == Op::Branch;
    Own = All[Jumps ? I.Number : Index + 1];
    const Ahead &Other = All[I.Kind == Op::Branch ? I.Index : Index];
    Own.CanReturn |= Other.CanReturn;
    Effect Does = Code.effectsOf(I);
    if (hasAny(Does, Effect::Signals))
      Does |= Effect::Waits;
    if (hasAny(Does, Effect::Submits | Effect::OpensList))
      Does |= Effect::MayWait;
    for (size_t Group = 0; Group != Groups.size(); ++Group) {
      std::bitset<128> &Bits = Own.Bits[Group];
      Bits |= Other.Bits[Group];
      // The last bit stands for all the instructions that are one too many.
      if (Own.CanReturn && hasAny(Does, Groups[Group]))
        Bits.set(std::min(Met[Group]++, Bits.size() - 1));
    }
  }
  return All;
}

Effect Skips::missedBy(const Routine &In, const Instruction &Branch,
                       bool Side) {
  std::vector<Ahead> &All = Known[&In];
  if (All.empty())
    All = survey(In);
  const Ahead &Taken = All[Side ? Branch.Number : Branch.Index],
              &Other = All[Side ? Branch.Index : Branch.Number];
  Effect Missed = Effect::None;
  for (size_t Group = 0; Group != Groups.size(); ++Group)
    if (const auto &Bits = Other.Bits[Group];
        (Bits & ~Taken.Bits[Group]).any() || Bits[Bits.size() - 1])
      Missed |= Groups[Group];
  return Missed;
}

} // namespace clang::tidy::d3d12::gpu
