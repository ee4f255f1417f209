#ifndef D3D12_TIDY_ANALYSIS_FACTS_RANGE_H
#define D3D12_TIDY_ANALYSIS_FACTS_RANGE_H

#include <algorithm>
#include <cstdint>
#include <limits>

namespace clang::tidy::d3d12 {

/// The integers from Low to High, but for Hole. A null pointer is 0.
struct Range {
  static constexpr int64_t Min = std::numeric_limits<int64_t>::min();
  static constexpr int64_t Max = std::numeric_limits<int64_t>::max();

  int64_t Low = Min;
  int64_t High = Max;
  int64_t Hole = Min; ///< Min stands for none.

  static constexpr Range any() { return {}; }
  static constexpr Range exactly(int64_t Value) { return {Value, Value}; }
  static constexpr Range except(int64_t Value) { return {Min, Max, Value}; }
  static constexpr Range atMost(int64_t Value) { return {Min, Value}; }
  static constexpr Range atLeast(int64_t Value) { return {Value, Max}; }
  static constexpr Range zero() { return exactly(0); }
  static constexpr Range nonZero() { return except(0); }
  static constexpr Range negative() { return atMost(-1); }

  bool operator==(const Range &Other) const {
    return Low == Other.Low && High == Other.High && Hole == Other.Hole;
  }
  bool isEmpty() const { return Low > High; }
  bool isExact() const { return Low == High; }
  bool isAny() const { return Low == Min && High == Max && Hole == Min; }
  bool isZero() const { return Low == 0 && High == 0; }
  bool contains(int64_t Value) const {
    return Low <= Value && Value <= High && Value != Hole;
  }

  /// A superset of the intersection: of two holes, one is kept.
  Range meet(const Range &Other) const {
    Range Result{std::max(Low, Other.Low), std::min(High, Other.High)};
    for (int64_t Gap : {Other.Hole, Hole, Other.Hole}) {
      if (Gap == Min || Gap < Result.Low || Gap > Result.High)
        continue;
      if (Gap == Result.High)
        --Result.High;
      else if (Gap == Result.Low)
        ++Result.Low;
      else
        Result.Hole = Gap;
    }
    return Result;
  }

  /// The complement of a range that one comparison with a constant gives.
  Range inverse() const {
    if (Hole != Min)
      return exactly(Hole);
    if (isAny())
      return {1, 0};
    if (isExact())
      return except(Low);
    return Low == Min ? atLeast(High + 1) : atMost(Low - 1);
  }
};

} // namespace clang::tidy::d3d12

#endif
