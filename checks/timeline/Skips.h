// What a path misses by taking one side of a branch.

#ifndef D3D12_TIDY_TIMELINE_SKIPS_H
#define D3D12_TIDY_TIMELINE_SKIPS_H

#include "checks/program/Linked.h"
#include <array>

namespace clang::tidy::d3d12::gpu {

class Skips {
public:
  explicit Skips(const Linked &Code) : Code(Code) {}

  /// The effects of the instructions that only the other side leads to.
  Effect missedBy(const Routine &In, const Instruction &Branch, bool Side);

private:
  static constexpr std::array<Effect, 5> Groups = {
      Effect::Waits, Effect::MayWait, Effect::Releases, Effect::ResetsAllocator,
      Effect::Keeps};
  /// For each group, its instructions that are still ahead, as bits.
  struct Ahead {
    std::array<std::bitset<128>, Groups.size()> Bits;
    bool CanReturn = false;
  };
  std::vector<Ahead> survey(const Routine &In) const;

  const Linked &Code;
  llvm::DenseMap<const Routine *, std::vector<Ahead>> Known;
};

} // namespace clang::tidy::d3d12::gpu

#endif
