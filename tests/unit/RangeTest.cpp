#include "checks/facts/Range.h"
#include "gtest/gtest.h"
#include <vector>

namespace clang::tidy::d3d12 {
namespace {

/// What one comparison with a small constant can give.
std::vector<Range> comparisons() {
  std::vector<Range> All{Range::any()};
  for (int64_t Value = -2; Value <= 2; ++Value)
    All.insert(All.end(), {Range::exactly(Value), Range::except(Value),
                           Range::atMost(Value), Range::atLeast(Value)});
  return All;
}

TEST(RangeTest, InverseIsTheComplement) {
  for (const Range &Each : comparisons())
    for (int64_t Value = -4; Value <= 4; ++Value)
      EXPECT_NE(Each.contains(Value), Each.inverse().contains(Value));
}

TEST(RangeTest, NothingIsInARangeAndItsInverse) {
  for (const Range &Each : comparisons())
    EXPECT_TRUE(Each.meet(Each.inverse()).isEmpty());
}

TEST(RangeTest, MeetIsTheIntersectionUnlessBothHaveAHole) {
  for (const Range &A : comparisons())
    for (const Range &B : comparisons())
      for (int64_t Value = -4; Value <= 4; ++Value) {
        const bool InBoth = A.contains(Value) && B.contains(Value);
        if (InBoth || A.Hole == Range::Min || B.Hole == Range::Min)
          EXPECT_EQ(A.meet(B).contains(Value), InBoth);
      }
}

TEST(RangeTest, AHoleAtTheEdgeMovesTheEdge) {
  EXPECT_EQ(Range::atLeast(0).meet(Range::nonZero()), Range::atLeast(1));
  EXPECT_EQ(Range::atMost(0).meet(Range::nonZero()), Range::negative());
  EXPECT_EQ((Range{0, 2, 1}).meet(Range::nonZero()), Range::exactly(2));
}

} // namespace
} // namespace clang::tidy::d3d12
