// The places of one state, and what they hold.

#ifndef D3D12_TIDY_MACHINE_MEMORY_H
#define D3D12_TIDY_MACHINE_MEMORY_H

#include "checks/machine/State.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace clang::tidy::d3d12::vm {

/// What a place and its parts held.
struct Contents {
  Place Origin = 0;
  std::optional<Value> Own;
  std::vector<Contents> Parts;
};

class Memory {
public:
  /// As hops: through any pointers, each of which leads to its whole array.
  static constexpr unsigned Everywhere = ~0U;

  Memory(World &W, State &S) : W(W), S(S) {}

  /// What was never written is a new symbol, and the same one from then on.
  Value read(Place From);
  void write(Place To, Value New);
  /// The place \p By elements after \p From.
  Place advance(Place From, const Value &By);
  /// Drops all that is known of a place, and has its parts read as \p Marker.
  void reset(Place Whole, Value::ValueKind Marker);
  void erase(Place Whole);
  /// As memset does, from \p Start to the end of its array.
  void zero(Place Start);

  Contents copyOf(Place Whole);
  void put(Place To, const Contents &What);
  const Kind *classOf(Place Object);
  /// Whether some part of it may hold what this state does not know.
  bool isPartlyUnknown(Place Whole);

  /// Visits the values in a place, and those up to \p Hops pointers away.
  void forEach(Place Whole, unsigned Hops,
               llvm::function_ref<void(Place, const Value &)> Visit);
  /// Unseen code may keep the objects that \p Root leads to.
  void share(const Value &Root);
  /// It may also change all the places that \p Root leads to.
  void lose(const Value &Root);
  void lose(Place Whole);
  void loseEach(llvm::function_ref<bool(Place, const Value &)> IsLost);
  /// Drops what is known of symbols that the state no longer has, if it has
  /// grown. That keeps it cheap to copy.
  void sweep();

private:
  std::optional<Value::ValueKind> markerOf(Place Of);
  void loseAliases(Place Written);
  void markShared(const Value &V);

  World &W;
  State &S;
};

} // namespace clang::tidy::d3d12::vm

#endif
