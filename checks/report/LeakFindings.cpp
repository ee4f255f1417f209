#include "checks/report/LeakFindings.h"
#include "checks/model/Hints.h"
#include "checks/model/SmartPointers.h"
#include "checks/report/LeakHarm.h"
#include "checks/report/Wording.h"
#include "checks/source/Search.h"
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
    for (const Fact &F : Function.Code->Graph.Facts)
      if (F.Kind == Op::Acquire && F.has(Fact::IsFailed) && F.Source == NoId &&
          F.has(Fact::MayBeNull) && F.has(Fact::EndsSearch) &&
          !LetGo.contains(F.Cell))
        noteIdleReleases(F.Cell);
    for (auto &Entry : LetGo)
      llvm::sort(Entry.second);
    for (const Event &E : Function.Events) {
      if ((E.Kind != EventKind::Lost && E.Kind != EventKind::LostExtra) ||
          E.Cell == NoId || E.Related == NoId)
        continue;
      const FactId Jump = skippingJump(Function, Source, E, releasesOf(E));
      const size_t Before = Findings.size();
      leak(E, Jump);
      for (Finding &New : llvm::drop_begin(Findings, Before)) {
        New.Does = harmOfLeak(Function, Unit, Source, E, Jump, releasesOf(E));
        New.Part = partLostBy(E);
      }
    }
  }

private:
  /// The release of messages may stand where there are none.
  void noteIdleReleases(CellId Origin) {
    for (const auto &[Id, F] : llvm::enumerate(Function.Code->Graph.Facts))
      if (F.Kind == Op::Release && F.Cell == Origin)
        LetGo[Origin].push_back(Id);
  }

  ArrayRef<FactId> releasesOf(const Event &E) const {
    const auto Found = LetGo.find(E.Origin);
    return Found == LetGo.end() ? ArrayRef<FactId>() : ArrayRef(Found->second);
  }

  decltype(Finding::Part) partLostBy(const Event &E) const {
    const Places &Where = Function.Code->Where;
    const VarDecl *Root = Where[Where.rootOf(E.Cell)].Var;
    const auto *Field = dyn_cast_or_null<FieldDecl>(Function.storageOf(E.Cell));
    if (!Field || !Root || !Root->isLocalVarDecl() ||
        !Root->hasLocalStorage() || E.Kind != EventKind::Lost ||
        !Function.fact(E.At).endsMemory())
      return {};
    return {Root, Field};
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

  static std::string verbFor(const Event &E) {
    return E.has(Event::OfHandle) ? "close" : "release";
  }

  void leak(const Event &E, FactId Jump) {

    const bool IsHandle = E.has(Event::OfHandle);
    const std::string Free = verbFor(E);
    const bool ReleasedElsewhere = LetGo.contains(E.Origin);
    // A function may add a reference for its caller, or for a callee, and a
    // callee may keep a handle.
    if ((E.Kind == EventKind::LostExtra ||
         (IsHandle && E.has(Event::WasShared))) &&
        Jump == NoId && !isForgottenAddRef(E))
      return;
    const Check Missing = IsHandle ? Check::HandleLeak : Check::MissingRelease;

    if (isSmart(E.Cell))
      return smartLeak(E);
    if (mayBeOwnFailure(E) || Tell.restsOnTwoAnswers(E))
      return;
    if (Function.cell(E.Cell).Where == Home::Temporary)
      return temporaryLeak(E, Missing);
    if (Jump != NoId)
      return leakByJump(E, Jump);
    if (E.has(Event::Overwritten)) {
      if (isPickedByLoop(E))
        return;
      const bool IsFreed = Function.fact(E.At).Kind == Op::Destroy;
      addWithStory(Missing, E,
                   name(E.Cell) +
                       (IsFreed ? " is discarded" : " is overwritten") +
                       " while it " +
                       (IsHandle ? "is still open" : "still owns a reference"))
          .Remedy = Free + " " + name(E.Cell) +
                    (IsFreed ? " before its memory is freed"
                             : " before it is given another value");
    } else if (E.has(Event::WasWrapped) && !ReleasedElsewhere) {
      wrapped(
          E, Missing,
          " is leaked: the smart pointer made from it adds a second reference");
    } else {
      const std::string Verb = Free + "d";
      Finding &New =
          add(Missing, Tell.operandOf(E.Related),
              name(E.Cell) + (ReleasedElsewhere
                                  ? " is not " + Verb + " on every path"
                                  : " is never " + Verb),
              E.Cell);
      addHandOver(E, New.Notes);
      New.Remedy = Free + " " + name(E.Cell) + " after its last use" +
                   (ReleasedElsewhere ? ", on every path" : "");
      if (!ReleasedElsewhere)
        return;
      Tell.addDecisions(Tell.factsAfter(E.Related, E), New.Notes);
      New.Notes.push_back({Tell.positionOf(E.At), "it goes out of scope here"});
    }
  }

  void temporaryLeak(const Event &E, Check Missing) {
    const Fact &Giver = Function.fact(E.Related);
    if (Giver.Kind == Op::Copy && isSmart(Giver.Source)) {
      // It may make up for a callee that has taken the reference, or empty
      // the smart pointer of a caller that has.
      if (E.has(Event::WasShared) || isArgument(Giver.Source))
        return;
      Finding &New = add(
          Check::ComPtrMisuse, Tell.positionOf(E.Related),
          name(E.Cell) + " is detached, and nothing takes over its reference");
      New.Otherwise = Missing;
      New.Remedy =
          "leave out the detaching, or keep the pointer and release it";
      New.Cure = {Mend::DropDetach, Function.siteOf(E.Related).Operand};
    } else if (E.has(Event::WasWrapped)) {
      wrapped(
          E, Missing,
          " returns an owned reference, and the smart pointer adds a second");
    } else {
      add(Missing, Tell.positionOf(E.Related),
          name(E.Cell) + " returns " +
              (E.has(Event::OfHandle) ? "a handle" : "an owned reference") +
              " that is discarded")
          .Remedy = "keep the result, and " + verbFor(E) + " it";
    }
  }

  void leakByJump(const Event &E, FactId Jump) {
    const bool IsHandle = E.has(Event::OfHandle);
    Event Told = E;
    Told.At = Jump;
    Told.Path.erase(std::find(Told.Path.rbegin(), Told.Path.rend(),
                              Function.Code->Graph.blockOf(Jump))
                        .base(),
                    Told.Path.end());
    const Stmt *Exit = Function.siteOf(Jump).At;
    Finding &New =
        addWithStory(IsHandle ? Check::HandleLeak : Check::EarlyReturnLeak,
                     Told, name(E.Cell) + " is leaked " + describeJump(Exit));
    addHandOver(E, New.Notes);
    Tell.addHiddenExit(Jump, New.Notes);
    New.Topic = topic(E.Cell, name(E.Cell) + " jump");
    New.Remedy = verbFor(E) + " " + name(E.Cell) + " before leaving";
    if (Source.Language.CPlusPlus)
      New.Remedy +=
          IsHandle ? ", or in a destructor" : ", or hold it in a smart pointer";
  }

  void addHandOver(const Event &E, std::vector<Note> &Notes) const {
    if (const FactId Copy = Tell.firstCopy(E); Copy != NoId)
      if (const CellId From = Function.fact(Copy).Source; From != E.Cell)
        Notes.push_back({Tell.positionOf(Copy),
                         name(E.Cell) + " has it from " + name(From)});
  }

  void wrapped(const Event &E, Check Otherwise, StringRef What) {
    const bool IsNamed = Function.cell(E.Cell).Where != Home::Temporary;
    Finding &New = add(Check::ComPtrMisuse, Tell.positionOf(E.Related),
                       name(E.Cell) + What.str(), IsNamed ? E.Cell : NoId);
    New.Otherwise = Otherwise;
    New.Remedy =
        "attach the pointer to the smart pointer, which then adds no reference";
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
      if ((F.Kind == Op::Assume && !F.has(Fact::Implicit) &&
           Status.contains(F.Cell)) ||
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

  /// As an array of one, whose taker may keep what it has.
  bool isAddressed(const VarDecl &Parameter) const {
    return anyWithin(Function.Code->Function.getBody(), [&](const Stmt &S) {
      const auto *Address = dyn_cast<UnaryOperator>(&S);
      return Address && Address->getOpcode() == UO_AddrOf &&
             Address->getSubExpr()
                     ->IgnoreParens()
                     ->getReferencedDeclOfCallee() == &Parameter;
    });
  }

  bool isForgottenAddRef(const Event &E) const {
    const StringRef Name = nameOf(&Function.Code->Function);
    return E.Kind == EventKind::LostExtra && !E.has(Event::WasShared) &&
           Function.cell(E.Cell).Where == Home::Parameter &&
           !Unit.Called.contains(Function.Code->Function.getCanonicalDecl()) &&
           Function.Code->Where[E.Cell].Var && !suggests(Name, Hint::Counts) &&
           !isAddressed(*Function.Code->Where[E.Cell].Var) &&
           llvm::any_of(Function.Code->Graph.Facts,
                        [](const Fact &F) { return F.Kind == Op::Call; });
  }

  void smartLeak(const Event &E) {
    const Site &S = Function.siteOf(E.At);
    if (!E.has(Event::Overwritten) || Function.fact(E.At).Kind == Op::Reset) {
      add(Check::ComPtrMisuse, Tell.positionOf(E.Related),
          name(E.Cell) +
              " releases one reference, but its object has been given two")
          .Remedy = "add no reference by hand to what a smart pointer holds";
      return;
    }
    if (Function.fact(E.At).Kind == Op::Set) {
      addWithStory(Check::ComPtrMisuse, E,
                   name(E.Cell) +
                       " is cleared as raw memory while it holds a reference")
          .Remedy = "assign an empty value, which releases the object";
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
    New.Remedy = "reset the smart pointer before it is filled";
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
