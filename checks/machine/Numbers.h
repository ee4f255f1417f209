// Arithmetic and comparisons of the values of one state.

#ifndef D3D12_TIDY_MACHINE_NUMBERS_H
#define D3D12_TIDY_MACHINE_NUMBERS_H

#include "checks/machine/State.h"

namespace clang::tidy::d3d12::vm {

class Numbers {
public:
  Numbers(World &W, State &S) : W(W), S(S) {}

  /// \p V as a constant, if this path leaves it only one value.
  Value settle(Value V) const;
  /// Goes on with one value for \p V, as near to \p Wanted as the path allows.
  int64_t choose(const Value &V, int64_t Wanted);
  Value compute(const Instruction &I, Value Left, Value Right);
  Value compare(const Condition &Test);

  /// The condition that \p Truth is not zero.
  Condition conditionOf(const Value &Truth);
  /// Whether \p Test holds, if this path tells.
  std::optional<bool> decide(const Condition &Test) const;
  void assume(const Condition &Test);
  bool isLess(const Value &Left, const Value &Right) const {
    return decide({Relation::Less, Left, Right, /*IsUnsigned=*/true}) == true;
  }
  bool isAtLeast(const Value &Left, const Value &Right) const {
    return decide({Relation::Less, Left, Right, /*IsUnsigned=*/true}) == false;
  }
  /// Whether a branch on it may go a way that the program never takes.
  bool isGuess(const Value &V) const;

private:
  /// A condition as a range for the difference of two symbols.
  struct Constraint {
    std::pair<Symbol, Symbol> Difference;
    Range Known, Wanted;
  };
  std::optional<Constraint> constraintOf(const Condition &Test) const;
  Range bounds(std::pair<Symbol, Symbol> Difference) const;
  /// Puts their indices in place of two pointers into one array.
  bool asIndices(Value &Left, Value &Right);
  Value comparePointers(Condition Test);
  Value computeView(Operator Which, Value View, const Value &Other);

  World &W;
  State &S;
};

} // namespace clang::tidy::d3d12::vm

#endif
