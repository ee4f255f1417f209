#include "checks/solver/Solver.h"
#include "tests/unit/TestGraph.h"
#include "llvm/ADT/STLExtras.h"
#include "gmock/gmock.h"

namespace clang::tidy::d3d12 {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

struct Solution {
  std::vector<Event> Faults;
  uint64_t Steps = 0;
};

/// Ends the function, and follows each of its objects.
Solution solve(TestGraph &G) {
  G.leave();
  const FactIndex Index(G);
  Solver Solve(G, Index);
  std::vector<Event> Events;
  for (CellId Id = 0; Id != G.Cells.size(); ++Id)
    if (G.Cells[Id].Origin)
      EXPECT_TRUE(Solve.solve(Id, Events));
  llvm::erase_if(Events, [](const Event &E) { return !E.isFault(); });
  return {Events, Solve.steps()};
}

testing::Matcher<Event> fault(EventKind Kind, CellId Id) {
  return testing::AllOf(Field("Kind", &Event::Kind, Kind),
                        Field("Cell", &Event::Cell, Id));
}

class SolverTest : public testing::Test {
protected:
  std::vector<Event> faults() { return solve(G).Faults; }

  TestGraph G;
  const CellId P = G.local();
};

TEST_F(SolverTest, ALeakNamesItsSourceAndItsPath) {
  const FactId Source = G.acquire(P);
  BlockId Exit = NoId;
  G.maybe([&] {
    Exit = G.current();
    G.leave();
  });
  G.add(Op::Release, P);
  const std::vector<Event> Faults = faults();
  ASSERT_THAT(Faults, ElementsAre(fault(EventKind::Lost, P)));
  EXPECT_EQ(Faults[0].Related, Source);
  EXPECT_THAT(Faults[0].Path, Contains(Exit));
}

TEST_F(SolverTest, AFailedCallOwnsNothing) {
  G.when(G.create(P), Range::negative(), [&] { G.leave(); });
  G.add(Op::Release, P);
  EXPECT_THAT(faults(), IsEmpty());
}

TEST_F(SolverTest, AFailureThatCarriesOnReleasesNull) {
  G.when(G.create(P), Range::negative(), [&] { G.add(Op::Call); });
  G.add(Op::Release, P);
  EXPECT_THAT(faults(), ElementsAre(fault(EventKind::ReleasedNull, P)));
}

TEST_F(SolverTest, AConditionTestedTwiceIsTheSameCondition) {
  const CellId Flag = G.flag();
  G.when(Flag, Range::nonZero(), [&] { G.acquire(P); });
  G.when(Flag, Range::nonZero(), [&] { G.add(Op::Release, P); });
  EXPECT_THAT(faults(), IsEmpty());
}

TEST_F(SolverTest, AConditionThatChangesIsAnother) {
  const CellId Flag = G.flag();
  G.when(Flag, Range::nonZero(), [&] { G.acquire(P); });
  G.add(Op::Forget, Flag);
  G.when(Flag, Range::nonZero(),
         [&] { G.add(Op::Release, P, NoId, Fact::MayBeNull); });
  EXPECT_THAT(faults(), ElementsAre(fault(EventKind::Lost, P)));
}

TEST_F(SolverTest, ReferencesBelongToTheObjectAndNotTheVariable) {
  const CellId Alias = G.local();
  G.acquire(P);
  G.add(Op::Copy, Alias, P);
  G.add(Op::AddRef, Alias);
  G.add(Op::Release, P);
  const FactId Last = G.add(Op::Release, P);
  G.add(Op::Release, Alias);
  const std::vector<Event> Faults = faults();
  ASSERT_THAT(Faults, ElementsAre(fault(EventKind::ReleasedAgain, Alias)));
  EXPECT_EQ(Faults[0].Related, Last);
}

TEST_F(SolverTest, TheSecondTurnOfALoopOverwrites) {
  G.loop([&] { G.acquire(P); });
  G.add(Op::Release, P, NoId, Fact::MayBeNull);
  const std::vector<Event> Faults = faults();
  ASSERT_THAT(Faults, ElementsAre(fault(EventKind::Lost, P)));
  EXPECT_TRUE(Faults[0].has(Event::Overwritten));
}

TEST_F(SolverTest, ALoopThatAddsReferencesIsSolved) {
  G.acquire(P);
  G.loop([&] {
    G.add(Op::AddRef, P);
    G.maybe([&] { G.add(Op::Call); });
  });
  EXPECT_LT(solve(G).Steps, 1000U);
}

TEST_F(SolverTest, AHandOverIsNoLeak) {
  G.acquire(P);
  G.either(
      [&] { G.add(Op::Escape, P); },
      [&] { G.add(Op::Copy, G.cell(CellKind::Pointer, Home::Result), P); });
  EXPECT_THAT(faults(), IsEmpty());
}

TEST_F(SolverTest, AUseAfterTheLastReleaseIsAFault) {
  G.acquire(P);
  G.add(Op::Release, P);
  G.add(Op::Use, P, NoId, Fact::Dereferences);
  EXPECT_THAT(faults(), ElementsAre(fault(EventKind::UsedAfterRelease, P)));
}

TEST_F(SolverTest, OnlyAReleaseBeforeTheWaitIsInFlight) {
  const CellId Later = G.local();
  for (CellId Id : {P, Later}) {
    G.Cells[Id].GpuObject = true;
    G.acquire(Id);
    G.add(Op::Record, Id);
  }
  G.add(Op::Submit);
  G.add(Op::Release, P);
  G.add(Op::Wait);
  G.add(Op::Release, Later);
  EXPECT_THAT(faults(), ElementsAre(fault(EventKind::ReleasedInFlight, P)));
}

using Shape = void (*)(TestGraph &, unsigned);

/// Of a function with \p Count objects and no fault.
uint64_t stepsFor(Shape Build, unsigned Count) {
  TestGraph G;
  Build(G, Count);
  const Solution Found = solve(G);
  EXPECT_EQ(Found.Faults.size(), 0U);
  EXPECT_GE(Found.Steps, Count);
  return Found.Steps;
}

void optionalObjects(TestGraph &G, unsigned Count) {
  std::vector<CellId> Objects(Count);
  for (CellId &Id : Objects) {
    Id = G.local();
    G.maybe([&] { G.create(Id); });
  }
  for (CellId Id : Objects)
    G.when(Id, Range::nonZero(), [&] { G.add(Op::Release, Id); });
}

TEST(SolverStepsTest, OptionalObjectsCostLinearSteps) {
  EXPECT_LE(stepsFor(optionalObjects, 500), 11 * stepsFor(optionalObjects, 50));
}

/// Each object has a flag of its own, which is tested twice.
void flaggedObjects(TestGraph &G, unsigned Count) {
  std::vector<std::pair<CellId, CellId>> Objects;
  while (Objects.size() != Count) {
    const CellId Flag = G.flag(), Id = G.local();
    G.when(Flag, Range::nonZero(), [&] { G.acquire(Id); });
    Objects.emplace_back(Flag, Id);
  }
  for (const auto &Each : Objects)
    G.when(Each.first, Range::nonZero(),
           [&] { G.add(Op::Release, Each.second); });
}

TEST(SolverStepsTest, FlaggedObjectsCostLinearSteps) {
  EXPECT_LE(stepsFor(flaggedObjects, 500), 11 * stepsFor(flaggedObjects, 50));
}

} // namespace
} // namespace clang::tidy::d3d12
