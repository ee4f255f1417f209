#include "checks/lifecycle/Verdicts.h"
#include "checks/model/Hints.h"
#include "checks/model/Types.h"

namespace clang::tidy::d3d12 {

namespace {

/// What one outermost call of a class's driver does to one cell.
struct Treatment {
  FactId LastRelease = NoId, LastFill = NoId;
  bool AddsReference = false, ReleasesFirst = false;

  bool releases() const { return LastRelease != NoId; }
  bool refills() const {
    return releases() && LastFill != NoId && LastFill > LastRelease;
  }
};

class Judge {
public:
  Judge(const FunctionAnalysis &Driver, AnalysisOf Analyse)
      : Driver(Driver), Code(*Driver.Code), Where(Code.Where),
        Analyse(Analyse) {
    for (const auto &[Id, F] : llvm::enumerate(Code.Graph.Facts))
      note(Id, F);
    HandedOut.insert(Code.Reached.begin(), Code.Reached.end());
  }

  bool isReal(const Event &E) const {
    if (E.At == NoId || E.Cell == NoId ||
        Driver.cell(E.Cell).Where == Home::Temporary)
      return false;
    return Code.Owner == NoId ? isRealInFunction(E) : isRealInClass(E);
  }

private:
  uint32_t frameOf(FactId Id) const {
    return Id == NoId ? NoId : Driver.siteOf(Id).Frame;
  }
  uint32_t outermost(FactId Id) const {
    return frameOf(Id) == NoId ? NoId : Code.Frames[frameOf(Id)].Outermost;
  }
  Frame::StageKind stageOf(uint32_t Call) const {
    return Call == NoId ? Frame::Destroys : Code.Frames[Call].Stage;
  }

  void note(FactId Id, const Fact &F) {
    if (F.Kind == Op::Copy && !F.has(AsView))
      Copies[F.Source].push_back({F.Cell, Id});
    if (F.Kind == Op::Stash && !F.has(AsView))
      HandedOut.insert(F.Source);
    if (F.Kind == Op::Escape)
      HandedOut.insert(F.Cell);
    if (!llvm::is_contained(
            {Op::Release, Op::Reset, Op::Acquire, Op::Copy, Op::AddRef},
            F.Kind) ||
        (F.Kind == Op::Reset && frameOf(Id) == NoId))
      return;
    Treatment &Does = Treatments[F.Cell][outermost(Id)];
    Does.ReleasesFirst |= F.Kind == Op::Release && Does.LastFill == NoId;
    if (F.Kind == Op::AddRef)
      Does.AddsReference = true;
    else
      (F.Kind == Op::Release || F.Kind == Op::Reset ? Does.LastRelease
                                                    : Does.LastFill) = Id;
  }

  /// Whether \p Test holds for what some outermost call does to \p Id.
  bool
  anyCall(CellId Id,
          llvm::function_ref<bool(uint32_t, const Treatment &)> Test) const {
    const auto Found = Treatments.find(Id);
    return Found != Treatments.end() &&
           llvm::any_of(Found->second, [&](const auto &Entry) {
             return Test(Entry.first, Entry.second);
           });
  }
  bool releases(uint32_t Call, CellId Id) const {
    return anyCall(Id, [&](uint32_t Each, const Treatment &Does) {
      return Each == Call && Does.releases();
    });
  }

  /// Whether the class has a method with which its user can empty \p Id.
  bool hasTeardown(CellId Id, uint32_t Except = NoId) const {
    return anyCall(Id, [&](uint32_t Call, const Treatment &Does) {
      return stageOf(Call) == Frame::First && Does.releases() &&
             !Does.refills() &&
             (Except == NoId ||
              Code.Frames[Call].Function != Code.Frames[Except].Function);
    });
  }

  /// Whether some method lets the reference in \p Id go by another way.
  bool mayLeave(CellId Id) const {
    for (CellId Around = Id; Around != Code.Owner && Around != NoId;
         Around = Where[Around].Parent)
      if (HandedOut.contains(Around))
        return true;
    llvm::SetVector<CellId> Holders;
    Holders.insert(Id);
    for (size_t Index = 0; Index != Holders.size(); ++Index)
      for (auto [Copy, At] : Copies.lookup(Holders[Index])) {
        if (Driver.cell(Copy).Kind == CellKind::Smart &&
            !Driver.fact(At).has(Adopts))
          continue;
        if (HandedOut.contains(Copy) || !Driver.cell(Copy).diesWithScope() ||
            Driver.cell(Copy).Kind == CellKind::Smart || hasTeardown(Copy) ||
            (!Where[Copy].Tracked &&
             anyCall(Copy, [&](uint32_t Call, const Treatment &Does) {
               return stageOf(Call) == Frame::First && Does.releases();
             })))
          return true;
        Holders.insert(Copy);
      }
    return false;
  }

  bool isPrivate(CellId Id) const {
    while (Where[Id].Parent != Code.Owner)
      Id = Where[Id].Parent;
    return Where[Id].How.Member && isSealed(*Where[Id].How.Member, Analyse) &&
           Where[Id].How.Member->getParent() ==
               Where[Code.Owner].Type->getAsRecordDecl();
  }

  bool isInDestructor(FactId Id) const {
    return outermost(Id) != NoId &&
           isa<CXXDestructorDecl>(Code.Frames[outermost(Id)].Function);
  }

  /// A destructor may skip a release for a reason that is not seen. The reason
  /// is in sight if a call has failed, and it only tests the object's own
  /// parts.
  bool isSkippedForGoodReason(const Event &E) const {
    if (!anyCall(E.Cell, [&](uint32_t Call, const Treatment &Does) {
          return Call != NoId && Does.releases() &&
                 isa<CXXDestructorDecl>(Code.Frames[Call].Function);
        }))
      return false;
    bool Failed = false;
    for (BlockId B : E.Path)
      for (FactId Id = Code.Graph.Blocks[B].Begin;
           Id != Code.Graph.Blocks[B].End; ++Id) {
        const Fact &F = Driver.fact(Id);
        Failed |= F.Kind == Op::Acquire && F.has(IsFailed) && Id > E.Related;
        if (F.Kind == Op::Assume && isInDestructor(Id) &&
            !Where[F.Cell].Tracked)
          return true;
      }
    return !Failed;
  }

  bool isRealInFunction(const Event &E) const {
    const bool IsOwn = Where[E.Cell].Tracked || Where.isInOnlyElement(E.Cell);
    const bool Crosses =
        IsOwn ? frameOf(E.At) != frameOf(E.Related) || Where[E.Cell].Tracked
              : outermost(E.At) != outermost(E.Related);
    switch (E.Kind) {
    case EventKind::Lost:
      if (E.Related != NoId && Driver.fact(E.Related).has(IsHolder))
        return frameOf(E.Related) == NoId && frameOf(E.At) == NoId;
      if (!Where[E.Cell].Tracked)
        return Crosses && frameOf(E.At) == NoId &&
               Driver.cell(E.Cell).diesWithScope();
      return E.has(Overwritten) ? frameOf(E.At) != frameOf(E.Related)
                                : E.has(Surplus) || !isSkippedForGoodReason(E);
    case EventKind::SmartOverRelease:
      return frameOf(E.At) != NoId && Driver.fact(E.At).Kind == Op::Release &&
             Where[E.Cell].Var &&
             Where[E.Cell].Var->getDeclContext() == &Code.Function;
    case EventKind::ReleasedNull:
      return Where[E.Cell].Tracked && E.Related != NoId && Crosses;
    case EventKind::ReleasedAgain:
    case EventKind::UsedAfterRelease:
    case EventKind::Outlives:
      return Crosses && !E.has(OfHandle);
    default:
      return false;
    }
  }

  bool isRealInClass(const Event &E) const {
    const bool IsElement = Where.isInOnlyElement(E.Cell);
    if (Where.rootOf(E.Cell) != Code.Owner)
      return false;
    const uint32_t Call = outermost(E.At);
    switch (E.Kind) {
    case EventKind::Lost:
      return Where[E.Cell].Tracked && isRealLoss(E);
    case EventKind::ReleasedAgain:
      // A method that adds references may be what pays for the others.
      return !E.has(OfHandle) && (Where[E.Cell].Tracked || IsElement) &&
             !anyCall(E.Cell,
                      [](uint32_t, const Treatment &Does) {
                        return Does.AddsReference && Does.LastFill == NoId;
                      }) &&
             isRealOrder(E);
    case EventKind::UsedAfterRelease:
      return Where[E.Cell].Tracked && Call == outermost(E.Related) &&
             (frameOf(E.At) != frameOf(E.Related) ||
              Driver.fact(E.At).Kind == Op::AddRef);
    case EventKind::ReleasedNull:
      return Where[E.Cell].Tracked && E.Related != NoId && isInDestructor(E.At);
    case EventKind::Outlives:
      return Where[E.Cell].Tracked && !hasTeardown(E.Cell, Call) &&
             isPrivate(E.Cell);
    default:
      return false;
    }
  }

  bool isRealLoss(const Event &E) const {
    if (!isPrivate(E.Cell) || mayLeave(E.Cell))
      return false;
    if (!E.has(Overwritten) || E.has(Surplus))
      return !hasTeardown(E.Cell) &&
             (E.has(Surplus) || !isSkippedForGoodReason(E));
    const uint32_t Call = outermost(E.At);
    if ((outermost(E.Related) != NoId && Call != NoId &&
         Code.Frames[Call].Function ==
             Code.Frames[outermost(E.Related)].Function) ||
        (releases(Call, E.Cell) && !Driver.fact(E.At).has(Bytewise)))
      return false;
    if (stageOf(Call) != Frame::Second || Driver.fact(E.At).has(Bytewise))
      return !hasTeardown(E.Cell);
    // A method that replaces one object expects to find the others too.
    return llvm::any_of(Treatments, [&](const auto &Entry) {
      return Where[Entry.first].Tracked &&
             Driver.cell(Entry.first).Kind == CellKind::Pointer &&
             Entry.second.lookup(Call).refills() &&
             Entry.second.lookup(Call).ReleasesFirst;
    });
  }

  /// Whether the two releases of \p E come in an order that users must expect.
  bool isRealOrder(const Event &E) const {
    const uint32_t First = outermost(E.Related), Second = outermost(E.At);
    // What one function does to a field is its own fault.
    if (First == Second)
      return frameOf(E.At) != frameOf(E.Related) ||
             Where.isInOnlyElement(E.Cell);
    if (!isInDestructor(E.At) || First == NoId)
      return false;
    if (!Where[Driver.fact(E.Related).Cell].Tracked)
      return !Where.isInOnlyElement(E.Cell) &&
             anyCall(E.Cell, [&](uint32_t Call, const Treatment &Does) {
               return Call == First && Does.LastFill != NoId;
             });
    // Less than a whole teardown may always be followed by a refill.
    return suggests(nameOf(Code.Frames[First].Function), Hint::TearsDown) &&
           llvm::all_of(Treatments, [&](const auto &Entry) {
             return !Where[Entry.first].Tracked ||
                    !releases(Second, Entry.first) ||
                    releases(First, Entry.first);
           });
  }

  const FunctionAnalysis &Driver;
  const Lowered &Code;
  const Places &Where;
  AnalysisOf Analyse;
  llvm::DenseMap<CellId, llvm::DenseMap<uint64_t, Treatment>> Treatments;
  llvm::DenseMap<CellId, SmallVector<std::pair<CellId, FactId>, 1>> Copies;
  llvm::DenseSet<CellId> HandedOut;
};

} // namespace

/// The part of an object that the cell of \p E is a copy of, or else that cell.
static CellId ownerIn(const FunctionAnalysis &Driver, const Event &E) {
  const Places &Where = Driver.Code->Where;
  CellId Id = E.Cell;
  for (const BlockId &B : llvm::reverse(E.Path)) {
    const Block &Each = Driver.Code->Graph.Blocks[B];
    for (FactId I = &B == &E.Path.back() ? E.At : Each.End; I-- > Each.Begin;) {
      if (Where[Id].Tracked || Where.isInOnlyElement(Id))
        return Id;
      const Fact &F = Driver.fact(I);
      if (F.written() == Id && F.Kind != Op::Copy)
        return E.Cell;
      Id = F.written() == Id ? F.Source : Id;
    }
  }
  return E.Cell;
}

void keepRealFaults(FunctionAnalysis &Driver, AnalysisOf Analyse) {
  for (Event &E : Driver.Events)
    if (E.Kind == EventKind::ReleasedAgain)
      E.Cell = ownerIn(Driver, E);
  const Judge Verdicts(Driver, Analyse);
  llvm::erase_if(Driver.Events, [&](const Event &E) {
    return E.isFault() ? !Verdicts.isReal(E) : E.Kind != EventKind::LetGo;
  });
}

} // namespace clang::tidy::d3d12
