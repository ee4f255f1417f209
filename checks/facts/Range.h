#ifndef D3D12_TIDY_FACTS_RANGE_H
#define D3D12_TIDY_FACTS_RANGE_H

#include <algorithm>
#include <cstdint>
#include <limits>

namespace clang::tidy::d3d12 {

/// The integers from Low to High, but for one gap. A null pointer is 0.
struct Range {
  static constexpr int64_t Min = std::numeric_limits<int64_t>::min();
  static constexpr int64_t Max = std::numeric_limits<int64_t>::max();

  int64_t Low = Min;
  int64_t High = Max;
  /// The gap is from Hole to HoleEnd. Min stands for none.
  int64_t Hole = Min;
  int64_t HoleEnd = Hole;

  static constexpr Range any() { return {}; }
  static constexpr Range exactly(int64_t Value) { return {Value, Value}; }
  static constexpr Range except(int64_t Value) { return {Min, Max, Value}; }
  static constexpr Range atMost(int64_t Value) { return {Min, Value}; }
  static constexpr Range atLeast(int64_t Value) { return {Value, Max}; }
  static constexpr Range zero() { return exactly(0); }
  static constexpr Range nonZero() { return except(0); }
  static constexpr Range negative() { return atMost(-1); }

  bool operator==(const Range &Other) const {
    return Low == Other.Low && High == Other.High && Hole == Other.Hole &&
           HoleEnd == Other.HoleEnd;
  }
  bool isEmpty() const { return Low > High; }
  bool isExact() const { return Low == High; }
  bool isAny() const { return Low == Min && High == Max && Hole == Min; }
  bool isZero() const { return Low == 0 && High == 0; }
  bool contains(int64_t Value) const {
    return Low <= Value && Value <= High &&
           (Hole == Min || Value < Hole || Value > HoleEnd);
  }

  /// A superset of the intersection: of two gaps that are apart, one is kept.
  Range meet(const Range &Other) const {
    Range Result{std::max(Low, Other.Low), std::min(High, Other.High)};
    for (const Range *Side : {&Other, this, &Other})
      Result.exclude(Side->Hole, Side->HoleEnd);
    return Result;
  }

  /// The complement of a range that one comparison with a constant gives.
  Range inverse() const {
    if (Hole != Min)
      return {Hole, HoleEnd};
    if (isAny())
      return {1, 0};
    if (isExact())
      return except(Low);
    return Low == Min ? atLeast(High + 1) : atMost(Low - 1);
  }

private:
  void exclude(int64_t From, int64_t To) {
    if (From == Min || To < Low || From > High)
      return;
    if (Hole != Min && From <= HoleEnd + 1 && Hole <= To + 1) {
      From = std::min(From, Hole);
      To = std::max(To, HoleEnd);
    }
    if (From <= Hole && HoleEnd <= To)
      Hole = HoleEnd = Min;
    if (To >= High) {
      High = From - 1;
    } else if (From <= Low) {
      Low = To + 1;
    } else {
      Hole = From;
      HoleEnd = To;
    }
  }
};

} // namespace clang::tidy::d3d12

#endif
