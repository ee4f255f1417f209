// What a path misses by taking one side of a branch.

#ifndef D3D12_TIDY_MACHINE_SKIPS_H
#define D3D12_TIDY_MACHINE_SKIPS_H

#include "checks/program/Linked.h"
#include <array>
#include <mutex>
#include <set>

namespace clang::tidy::d3d12::vm {

/// The instructions that only one side of a branch leads to, as far as the
/// function can return after them.
struct Region {
  Effect Effects = Effect::None;
  /// The variables and fields that they name, and whether they may change who
  /// holds an object. The turns that a loop has left count too.
  NameFilter Names;
  bool Moves = false;
  /// Those that they name themselves, and those that their callees may write.
  NameFilter Writes;
  bool Returns = false;
  size_t Size = 0;
  /// The instruction after the last of them.
  const Instruction *End = nullptr;
};

struct Fork {
  /// For false and for true.
  std::array<Region, 2> Sides;
  bool Rejoins = false;

  /// Whether \p Side is the rest of the function, and the other a way out.
  bool isRest(bool Side) const {
    return !Rejoins && Sides[Side].Size >= Sides[!Side].Size;
  }
};

/// A side of a branch that some path has taken.
struct Choice {
  const Routine *In;
  const Instruction *Branch;
  bool Side;
  /// The name of the one field or global whose value has decided it, if any.
  Name DecidedBy;
  /// It was a guess, or went by the status of the call that has failed.
  bool IsFree;
  /// It was open, and went by what an earlier call of a driver has stored.
  bool Recalls;

  bool operator<(const Choice &Other) const {
    return std::tie(Branch, Side, DecidedBy, IsFree, Recalls) <
           std::tie(Other.Branch, Other.Side, Other.DecidedBy, Other.IsFree,
                    Other.Recalls);
  }
};
using Choices = std::set<Choice>;

/// What a guess may have missed of the GPU's work, if it does \p Own in place
/// of \p Other.
Effect missedBy(Effect Other, Effect Own);

class Skips {
public:
  explicit Skips(const Linked &Code) : Code(Code) {}

  /// Thread-safe.
  const Fork &of(const Routine &In, const Instruction &Branch);
  const Region &passedBy(const Choice &Taken) {
    return of(*Taken.In, *Taken.Branch).Sides[!Taken.Side];
  }

private:
  void survey(const Routine &In, const Instruction &Branch, Fork &Found);
  void addNames(const Instruction &I, Region &To) const;
  /// For each instruction.
  const std::vector<bool> &canReturn(const Routine &In);

  const Linked &Code;
  std::mutex Mutex;
  std::map<const Instruction *, Fork> Known;
  std::map<const Routine *, std::vector<bool>> Returning;
};

} // namespace clang::tidy::d3d12::vm

#endif
