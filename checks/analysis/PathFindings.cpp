#include "checks/analysis/PathFindings.h"
#include "checks/analysis/Story.h"
#include "checks/analysis/Summarize.h"
#include "checks/model/Api.h"
#include "checks/model/SmartPointers.h"
#include "checks/model/Types.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::d3d12 {
namespace {

class Wording {
public:
  Wording(const FunctionAnalysis &Function, const UnitIndex &Unit,
          SourceText &Source, std::vector<Finding> &Findings)
      : Function(Function), Unit(Unit), Source(Source), Tell(Function, Source),
        Findings(Findings) {
    for (const Event &E : Function.Events)
      if (E.Kind == EventKind::LetGo && E.At != NoId)
        LetGo[E.Origin].push_back(E.At);
    for (auto &Entry : LetGo)
      llvm::sort(Entry.second);
  }

  void run() {
    for (const PlainFault &Fault : Function.Code->Faults)
      plainFault(Fault);
    for (const Event &E : Function.Events)
      event(E);
  }

private:
  std::string name(CellId Id) const {
    const std::string &Name = Function.cell(Id).Name;
    return Name.empty() ? "a temporary" : quoted(Name);
  }
  /// A loop variable or a reference goes by its own name.
  std::string name(CellId Id, const Expr *Spelled) const {
    const auto *Ref = dyn_cast_or_null<DeclRefExpr>(Spelled);
    return Ref ? quoted(nameOf(Ref->getDecl())) : name(Id);
  }
  std::string nameAt(const Event &E) const {
    return name(E.Cell, Function.fact(E.At).has(ByCallee)
                            ? nullptr
                            : Function.siteOf(E.At).Operand);
  }
  bool isSmart(CellId Id) const {
    return Id != NoId && Function.cell(Id).Kind == CellKind::Smart;
  }

  Finding &add(Check Which, Position Where, std::string Text,
               CellId Subject = NoId) {
    Finding &New = Findings.emplace_back(
        Finding{Which, std::move(Where), std::move(Text)});
    if (const ValueDecl *Storage = Function.storageOf(Subject);
        Storage && isRewritableType(Storage->getType()))
      New.Subject = storageKey(*Storage, Source);
    return New;
  }

  /// A warning at the event, with a note at the related fact and the way there.
  Finding &addWithStory(Check Which, const Event &E, std::string Text,
                        std::string Earlier = "") {
    Finding &New = add(Which, Tell.positionOf(E.At), std::move(Text), E.Cell);
    if (E.Related != NoId)
      New.Notes.push_back(Earlier.empty() ? Tell.origin(E.Related)
                                          : Note{Tell.positionOf(E.Related),
                                                 std::move(Earlier)});
    if (E.Related == NoId || !Function.fact(E.Related).has(IsFailed))
      Tell.addDecisions(Tell.factsAfter(E.Related, E), New.Notes);
    return New;
  }

  void plainFault(const PlainFault &Fault) {
    const Position Where = Source.position(Fault.At->getBeginLoc());
    if (Fault.Kind == PlainFault::DeletesInterface) {
      add(Check::OverRelease, Where,
          name(Fault.Cell, Fault.Pointer) +
              " is a COM object and must be released, not deleted",
          Fault.Cell);
      return;
    }
    Finding &New = add(Check::ComPtrMisuse, Where,
                       name(Fault.Cell) + " is released by taking its address, "
                                          "so the call reads a null pointer");
    New.Cure = {Mend::KeepAddress, Fault.Pointer};
  }

  void event(const Event &E) {
    const Check OverRelease =
        E.has(OfHandle) ? Check::HandleLeak : Check::OverRelease;
    switch (E.Kind) {
    case EventKind::Lost:
    case EventKind::LostExtra:
      return leak(E);
    case EventKind::ReleasedAgain:
      addWithStory(OverRelease, E,
                   nameAt(E) + (E.has(OfHandle) ? " is closed twice"
                                                : " is released twice"),
                   E.has(OfHandle) ? "first closed here"
                                   : "the last reference is released here");
      return;
    case EventKind::ReleasedNull:
    case EventKind::ReleasedUnset:
      if (Function.cell(E.Cell).Kind != CellKind::Scalar)
        addWithStory(Check::OverRelease, E,
                     nameAt(E) + (E.Kind == EventKind::ReleasedNull
                                      ? " is released while it is null"
                                      : " is released before it is set"));
      return;
    case EventKind::ReleasedBorrowed: {
      Event Told = E;
      if (E.Related != NoId && !Function.fact(E.Related).has(IsBorrowed))
        Told.Related = NoId;
      addWithStory(OverRelease, Told,
                   name(E.Cell) + " is released, but owns no reference");
      return;
    }
    case EventKind::SmartOverRelease:
      return smartOverRelease(E);
    case EventKind::AdoptedParameter:
      // With a caller in sight, it is the caller's count that tells.
      if (!Unit.Called.contains(Function.Code->Function.getCanonicalDecl()) &&
          !Function.Told.Consumes &&
          !mayTakeOwnership(nameOf(&Function.Code->Function)))
        add(Check::ComPtrMisuse, Tell.positionOf(E.At),
            name(E.Cell) + " adopts " + name(E.Other) +
                ", which is only borrowed");
      return;
    case EventKind::UsedAfterRelease:
    case EventKind::Dangles:
      return useAfterRelease(E);
    case EventKind::ReleasedInFlight:
      if (Function.cell(E.Cell).Where != Home::Temporary)
        addWithStory(Check::ReleaseInFlight, E,
                     name(E.Cell) +
                         " is released while the GPU may still be using it",
                     "work that uses it is submitted here");
      return;
    case EventKind::UncheckedUse:
      if (!isTestedOutOfSight(E))
        addWithStory(Check::UncheckedCreate, E,
                     name(E.Cell) + " is used, but the result of " +
                         quoted(calleeName(Function.siteOf(E.Related).At)) +
                         " is never tested",
                     "it is null if this call fails");
      return;
    case EventKind::Filled:
      if (E.Cell != NoId && promisesReference(Function, E.Cell) &&
          (Content(E.Detail) == Content::Borrowed ||
           (Content(E.Detail) == Content::Alias && isSmart(E.Other))) &&
          !Function.fact(E.At).has(ByCallee))
        add(Check::OverRelease, Tell.positionOf(E.At),
            name(E.Cell) +
                " is filled without 'AddRef', and the caller will release it");
      return;
    default:
      return;
    }
  }

  /// An assert that this configuration compiles away is a test all the same.
  bool isTestedOutOfSight(const Event &E) const {
    const auto *Call =
        dyn_cast_or_null<CallExpr>(Function.siteOf(E.Related).At);
    if (!Call || Source.SM.isMacroArgExpansion(Call->getRParenLoc()))
      return true;
    const Position From = Source.position(Call->getEndLoc()),
                   To = Tell.positionOf(E.At);
    const FileText &File = Source.around(From.Loc);
    SmallVector<const ValueDecl *, 2> Names{Function.storageOf(E.Cell)};
    for (FactId Id : Tell.factsAfter(E.Related, E))
      if (Function.fact(Id).Kind == Op::Copy &&
          Function.fact(Id).Source == Function.fact(E.Related).Source)
        Names.push_back(Function.storageOf(Function.fact(Id).Cell));
    return llvm::any_of(Names, [&](const ValueDecl *D) {
      return llvm::any_of(File.occurrences(nameOf(D), From.Offset, To.Offset),
                          [&](unsigned Word) {
                            return !Unit.isCompiled(File.Start.getLocWithOffset(
                                File.Words[Word].Offset));
                          });
    });
  }

  void smartOverRelease(const Event &E) {
    if (E.At == NoId)
      return;
    const Fact &F = Function.fact(E.At);
    if (F.Kind != Op::Release) {
      add(Check::ComPtrMisuse, Tell.positionOf(E.At),
          name(E.Cell) + " adopts a pointer that comes with no reference")
          .Otherwise = Check::OverRelease;
    } else if (F.Cell == E.Cell && !F.has(ByCallee)) {
      Finding &New =
          add(Check::ComPtrMisuse, Tell.positionOf(E.At),
              name(E.Cell) +
                  " is released by hand, and will release its object again");
      if (llvm::none_of(Function.Events, [&](const Event &Other) {
            return Other.Kind == EventKind::StaleRead && Other.Cell == E.Cell &&
                   Function.fact(Other.At).Kind == Op::Use;
          }))
        New.Cure = {Mend::ResetInstead, Function.siteOf(E.At).Operand};
    } else {
      add(Check::OverRelease, Tell.positionOf(E.At),
          name(F.Cell) + " is released, but its reference belongs to " +
              name(E.Cell),
          F.Cell)
          .Otherwise = Check::ComPtrMisuse;
    }
  }

  void useAfterRelease(const Event &E) {
    const bool Escapes = E.Kind == EventKind::Dangles;
    const bool Returned = Function.cell(E.Cell).Where == Home::Result;
    if (E.At == NoId || E.Other == NoId ||
        (Escapes && E.has(ThroughView) &&
         isInterfacePointer(Function.Code->Where[E.Cell].Type)))
      return;
    Check Which = Check::OverRelease;
    std::string Text;
    if (E.has(ThroughView)) {
      Text = name(E.Other) + " is released while " +
             (Returned ? "the result" : name(E.Cell)) + " still points into it";
    } else if (E.has(BySmartPointer)) {
      Which = Check::ComPtrMisuse;
      Text =
          (Returned ? "a pointer taken from " : name(E.Cell) + " outlives ") +
          name(E.Other) +
          (Returned ? " is returned, and outlives it"
                    : ", which holds the only reference");
    } else if (Escapes) {
      Text = name(Returned ? E.Other : E.Cell) +
             " is handed out after its last reference is released";
    } else {
      Text = nameAt(E) + " is used after its last reference is released";
    }
    // Storage that lives on may be cleared later, or never read again.
    if (Escapes && !Returned && !E.has(BySmartPointer) &&
        (Function.Code->Where[E.Cell].How.Kind != Step::Deref ||
         !isa_and_nonnull<ParmVarDecl>(
             Function.Code->Where[Function.Code->Where.rootOf(E.Cell)].Var)))
      return;
    Event Told = E;
    Told.Cell = E.Other;
    if (Escapes)
      add(Which, Tell.positionOf(E.At), Text, E.Other);
    else
      addWithStory(Which, Told, Text, "the last reference is released here");
  }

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
        dyn_cast<CompoundStmt>(Function.Code->Function.getBody());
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
    const bool IsHandle = E.has(OfHandle);
    const FactId Jump = isSmart(E.Cell) ? NoId : skippingJump(E);
    const bool ReleasedElsewhere = LetGo.contains(E.Origin);
    // A function may add a reference for its caller, or for a callee, and a
    // callee may keep a handle.
    if ((E.Kind == EventKind::LostExtra || (IsHandle && E.has(WasShared))) &&
        Jump == NoId && !isForgottenAddRef(E))
      return;
    const Check Missing = IsHandle ? Check::HandleLeak : Check::MissingRelease;
    const Fact &Source = Function.fact(E.Related);

    if (isSmart(E.Cell))
      return smartLeak(E);
    if (mayBeOwnFailure(E))
      return;
    if (Holder.Where == Home::Temporary) {
      if (Source.Kind == Op::Copy && isSmart(Source.Source)) {
        // It may make up for a callee that has taken the reference.
        if (E.has(WasShared))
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
      const std::string Verb = IsHandle ? "closed" : "released";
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
           !Name.contains_insensitive("ref") &&
           !Name.contains_insensitive("retain") &&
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

  const FunctionAnalysis &Function;
  const UnitIndex &Unit;
  SourceText &Source;
  const Story Tell;
  std::vector<Finding> &Findings;
  /// By origin, where its objects are released or handed over.
  llvm::DenseMap<CellId, std::vector<FactId>> LetGo;
};

} // namespace

void findPathFaults(const FunctionAnalysis &Function, const UnitIndex &Unit,
                    SourceText &Source, std::vector<Finding> &Findings) {
  Wording(Function, Unit, Source, Findings).run();
}

} // namespace clang::tidy::d3d12
