#include "checks/facts/FactIndex.h"
#include "tests/unit/TestGraph.h"
#include "gmock/gmock.h"

namespace clang::tidy::d3d12 {
namespace {

using testing::ElementsAre;

TEST(FactIndexTest, ListsTheBlocksThatReadAndWriteACell) {
  TestGraph G;
  const CellId From = G.local(), To = G.local();
  G.either([&] { G.add(Op::Copy, To, From); }, [&] { G.add(Op::Use, To); });
  G.leave();
  const FactIndex Index(G);
  EXPECT_THAT(Index.Reads[From], ElementsAre(1));
  EXPECT_THAT(Index.Reads[To], ElementsAre(2));
  EXPECT_THAT(Index.Writes[To], ElementsAre(0, 1));
  EXPECT_THAT(Index.Exits[unsigned(Outcome::Zero)], ElementsAre(3));
}

TEST(FactIndexTest, SkipsWholeBranchesAndNeverIntoOne) {
  TestGraph G;
  for (int Count = 0; Count != 100; ++Count)
    G.maybe([] {});
  G.leave();
  const FactIndex Index(G);
  // A branch is three blocks, of which every path reaches the last.
  for (BlockId Limit = 0; Limit <= G.current(); ++Limit)
    EXPECT_EQ(Index.skip(0, Limit), Limit / 3 * 3);
}

TEST(FactIndexTest, ALoopComesBackToAnEarlierRead) {
  TestGraph G;
  const CellId Before = G.local(), Within = G.local();
  G.add(Op::Use, Before);
  BlockId EndOfBody = NoId;
  G.loop([&] {
    G.add(Op::Use, Within);
    G.maybe([] {});
    EndOfBody = G.current();
  });
  G.leave();
  const FactIndex Index(G);
  EXPECT_TRUE(Index.isReadFrom(Within, EndOfBody));
  EXPECT_FALSE(Index.isReadFrom(Before, EndOfBody));
  EXPECT_FALSE(Index.isReadFrom(Within, G.current()));
}

TEST(FactIndexTest, ACallOnAnyPathSpoilsAQuietEnd) {
  TestGraph G;
  const CellId Early = G.local(), Late = G.local();
  const FactId BeforeCall = G.add(Op::Release, Early);
  G.maybe([&] { G.add(Op::Call); });
  const FactId AfterCall = G.add(Op::Release, Late);
  G.loop([&] { G.add(Op::Release, Early); });
  G.leave();
  const FactIndex Index(G);
  EXPECT_FALSE(Index.endsQuietlyAfter(BeforeCall, 1));
  EXPECT_TRUE(Index.endsQuietlyAfter(AfterCall, 1));
}

} // namespace
} // namespace clang::tidy::d3d12
