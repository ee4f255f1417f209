#include "checks/report/LeakFindings.h"
#include "checks/model/Hints.h"
#include "checks/model/SmartPointers.h"
#include "checks/model/Types.h"
#include "checks/report/Wording.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::d3d12 {

namespace {

class LeakWording : public Wording {
public:
  using Wording::Wording;

  void run() {
    for (const Event &E : Function.Events)
      if (E.Kind == EventKind::LetGo && E.At != NoId)
        LetGo[E.Origin].push_back(E.At);
    for (auto &Entry : LetGo)
      llvm::sort(Entry.second);
    for (const Event &E : Function.Events)
      if (E.Kind == EventKind::Lost || E.Kind == EventKind::LostExtra)
        leak(E);
  }

private:
  /// The jump on the way to a loss that passes over a release or a hand-over.
  FactId skippingJump(const Event &E) const {
    const auto Found = LetGo.find(E.Origin);
    if (Found == LetGo.end())
      return NoId;
    const ArrayRef<FactId> Releases = Found->second;
    const FactGraph &Graph = Function.Code->Graph;
    const std::vector<FactId> Facts = Tell.factsAfter(E.Related, E);
    for (FactId Id : Facts) {
      const Fact &F = Function.fact(Id);
      if (F.Kind != Op::Jump)
        continue;
      const FactId *Later = llvm::upper_bound(Releases, Id);
      if (F.Number != NoId
              ? Later != Releases.end() && *Later < Graph.Blocks[F.Number].Begin
              : !isLastStatement(Function.siteOf(Id).At))
        return Id;
      // A jump out of the variable's scope loses it there and then.
      if (F.Number != NoId &&
          Function.siteOf(Id).At == Function.siteOf(E.At).At)
        return Id;
    }
    return NoId;
  }

  bool isLastStatement(const Stmt *S) const {
    const auto *Body =
        dyn_cast_or_null<CompoundStmt>(Function.Code->Function.getBody());
    const Stmt *Last =
        Body && !Body->body_empty() ? Body->body_back() : nullptr;
    while (const auto *Label = dyn_cast_or_null<LabelStmt>(Last))
      Last = Label->getSubStmt();
    return isa<ReturnStmt>(S) && S == Last;
  }

  static std::string describeJump(const Stmt *S) {
    switch (S->getStmtClass()) {
    case Stmt::ReturnStmtClass:
      return "by this early return";
    case Stmt::GotoStmtClass:
      return "by this 'goto'";
    case Stmt::BreakStmtClass:
      return "by this 'break'";
    case Stmt::ContinueStmtClass:
      return "by this 'continue'";
    case Stmt::SEHLeaveStmtClass:
      return "by this '__leave'";
    case Stmt::CXXThrowExprClass:
      return "by this 'throw'";
    default:
      return calleeName(S).empty() ? "if this call throws"
                                   : "if " + quoted(calleeName(S)) + " throws";
    }
  }

  void leak(const Event &E) {
    if (E.Cell == NoId || E.Related == NoId)
      return;
    const Cell &Holder = Function.cell(E.Cell);
    const bool IsHolder = Function.fact(E.Related).has(FactFlag::IsHolder);
    const bool IsHandle = E.has(OfHandle) && !IsHolder;
    const FactId Jump = isSmart(E.Cell) ? NoId : skippingJump(E);
    const bool ReleasedElsewhere = LetGo.contains(E.Origin);
    // A function may add a reference for its caller, or for a callee, and a
    // callee may keep a handle.
    if ((E.Kind == EventKind::LostExtra ||
         (E.has(OfHandle) && E.has(WasShared))) &&
        Jump == NoId && !isForgottenAddRef(E))
      return;
    const Check Missing = IsHandle ? Check::HandleLeak : Check::MissingRelease;
    const Fact &Source = Function.fact(E.Related);

    if (isSmart(E.Cell))
      return smartLeak(E);
    if (E.has(Surplus) && Function.Code->IsDriver)
      return surplus(E);
    if (mayBeOwnFailure(E))
      return;
    if (Holder.Where == Home::Temporary) {
      if (Source.Kind == Op::Copy && isSmart(Source.Source)) {
        // It may make up for a callee that has taken the reference.
        // So may the callers of a helper that empties their smart pointer.
        if (E.has(WasShared) || isArgument(Source.Source))
          return;
        Finding &New =
            add(Check::ComPtrMisuse, Tell.positionOf(E.Related),
                name(E.Cell) +
                    " is detached, and nothing takes over its reference");
        New.Otherwise = Missing;
        New.Cure = {Mend::DropDetach, Function.siteOf(E.Related).Operand};
      } else if (E.has(WasWrapped)) {
        add(Check::ComPtrMisuse, Tell.positionOf(E.Related),
            name(E.Cell) + " returns an owned reference, and the smart pointer "
                           "adds a second")
            .Otherwise = Missing;
      } else {
        add(Missing, Tell.positionOf(E.Related),
            name(E.Cell) + " returns " +
                (IsHandle ? "a handle" : "an owned reference") +
                " that is discarded");
      }
      return;
    }
    if (Jump != NoId) {
      Event Told = E;
      Told.At = Jump;
      Told.Path.erase(std::find(Told.Path.rbegin(), Told.Path.rend(),
                                Function.Code->Graph.blockOf(Jump))
                          .base(),
                      Told.Path.end());
      addWithStory(IsHandle ? Check::HandleLeak : Check::EarlyReturnLeak, Told,
                   name(E.Cell) + " is leaked " +
                       describeJump(Function.siteOf(Jump).At));
    } else if (E.has(Overwritten)) {
      if (isPickedByLoop(E))
        return;
      addWithStory(Missing, E,
                   name(E.Cell) + " is overwritten while it " +
                       (IsHandle ? "is still open" : "still owns a reference"));
    } else if (E.has(WasWrapped) && !ReleasedElsewhere) {
      add(Check::ComPtrMisuse, Tell.positionOf(E.Related),
          name(E.Cell) + " is leaked: the smart pointer made from it adds a "
                         "second reference",
          E.Cell)
          .Otherwise = Missing;
    } else {
      const std::string Verb = IsHolder   ? "deleted"
                               : IsHandle ? "closed"
                                          : "released";
      Finding &New =
          add(Missing, Tell.operandOf(E.Related),
              name(E.Cell) + (ReleasedElsewhere
                                  ? " is not " + Verb + " on every path"
                                  : " is never " + Verb),
              E.Cell);
      if (!ReleasedElsewhere)
        return;
      Tell.addDecisions(Tell.factsAfter(E.Related, E), New.Notes);
      New.Notes.push_back({Tell.positionOf(E.At), "it goes out of scope here"});
    }
  }

  void surplus(const Event &E) {
    for (FactId Id : llvm::reverse(Tell.factsAfter(NoId, E)))
      if (Function.fact(Id).Kind == Op::AddRef &&
          Function.fact(Id).Cell == E.Cell) {
        add(Check::MissingRelease, Tell.positionOf(Id),
            name(E.Cell) + " is given one more reference than is released")
            .Notes.push_back(Tell.origin(E.Related));
        return;
      }
  }

  bool isArgument(CellId Id) const {
    bool Exact = false;
    const std::optional<PortPath> Path = Function.Code->Where.pathOf(Id, Exact);
    return Path && Path->isArgument() && !Function.cell(Id).diesWithScope();
  }

  /// Whether the status of the acquiring call goes out of sight, as into a
  /// result object, and the one `if` after that may be the test of it.
  bool mayBeOwnFailure(const Event &E) const {
    const Fact &Acquire = Function.fact(E.Related);
    if (Acquire.Kind != Op::Acquire || Acquire.Source == NoId)
      return false;
    llvm::SmallDenseSet<CellId> Status{Acquire.Source};
    bool Hidden = false;
    const Stmt *Test = nullptr;
    for (FactId Id : Tell.factsAfter(E.Related, E)) {
      const Fact &F = Function.fact(Id);
      if ((F.Kind == Op::Assume && Status.contains(F.Cell)) ||
          (F.Kind == Op::Use && F.Cell == E.Cell))
        return false;
      if (F.Kind == Op::Copy && Status.contains(F.Source)) {
        Status.insert(F.Cell);
        Hidden |= Function.Code->Where[F.Cell].How.Kind != Step::Root;
      }
      Hidden |= (F.Kind == Op::Use && Status.contains(F.Cell)) ||
                (F.Kind == Op::Stash && Status.contains(F.Source));
      if (!Hidden || F.Kind != Op::Assume || !Function.siteOf(Id).Holds)
        continue;
      const Stmt *If = Function.siteOf(Id).At;
      while (isa_and_nonnull<Expr>(If))
        If = Unit.parentOf(If);
      if (Test && If != Test)
        return false;
      Test = If;
    }
    return Test;
  }

  /// A field that only some turns of a loop fill is often filled by one at
  /// most.
  bool isPickedByLoop(const Event &E) const {
    if (Function.cell(E.Cell).diesWithScope() || llvm::is_sorted(E.Path))
      return false;
    bool Picked = false;
    for (const Stmt *S = Function.siteOf(E.At).At; S; S = Unit.parentOf(S)) {
      const Stmt *Parent = Unit.parentOf(S);
      const auto *If = dyn_cast_or_null<IfStmt>(Parent);
      Picked |=
          isa_and_nonnull<SwitchStmt>(Parent) || (If && S != If->getCond());
      if (isa_and_nonnull<ForStmt, WhileStmt, CXXForRangeStmt>(Parent))
        return Picked;
    }
    return false;
  }

  bool isForgottenAddRef(const Event &E) const {
    const StringRef Name = nameOf(&Function.Code->Function);
    return E.Kind == EventKind::LostExtra && !E.has(WasShared) &&
           Function.cell(E.Cell).Where == Home::Parameter &&
           !Unit.Called.contains(Function.Code->Function.getCanonicalDecl()) &&
           Function.Code->Where[E.Cell].Var && !suggests(Name, Hint::Counts) &&
           llvm::any_of(Function.Code->Graph.Facts,
                        [](const Fact &F) { return F.Kind == Op::Call; });
  }

  void smartLeak(const Event &E) {
    const Site &S = Function.siteOf(E.At);
    if (!E.has(Overwritten) || Function.fact(E.At).Kind == Op::Reset) {
      add(Check::ComPtrMisuse, Tell.positionOf(E.Related),
          name(E.Cell) +
              " releases one reference, but its object has been given two");
      return;
    }
    if (Function.fact(E.At).Kind == Op::Set) {
      addWithStory(Check::ComPtrMisuse, E,
                   name(E.Cell) +
                       " is cleared as raw memory while it holds a reference");
      return;
    }
    if (isPickedByLoop(E))
      return;
    // The fault is where the address is taken, which may be in a callee.
    const Expr *Inner = S.Through ? S.Through->BlindFill : nullptr;
    const bool InCallee = Inner && isSmartPointer(Inner->getType());
    Finding &New = addWithStory(
        Check::ComPtrMisuse, E,
        (InCallee ? quoted(S.Through->Name) : name(E.Cell)) +
            " is filled while it still holds a reference, which leaks");
    New.Cure = {Mend::ReleaseBeforeFill, InCallee ? Inner : S.Operand};
    if (InCallee) {
      New.Notes.push_back({New.Where, "and this call fills it again"});
      New.Where = Source.position(Inner->getBeginLoc());
    }
  }

  /// By origin, where its objects are released or handed over.
  llvm::DenseMap<CellId, std::vector<FactId>> LetGo;
};

} // namespace

void findLeaks(const FunctionAnalysis &Function, const UnitIndex &Unit,
               SourceText &Source, std::vector<Finding> &Findings) {
  LeakWording(Function, Unit, Source, Findings).run();
}

} // namespace clang::tidy::d3d12
