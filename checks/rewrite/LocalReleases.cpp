// Where a local that stays raw can be released: on its way out of scope, and
// before it is overwritten.

#include "checks/rewrite/LocalReleases.h"
#include "checks/model/Types.h"
#include "checks/rewrite/Paths.h"
#include "checks/rewrite/Turns.h"
#include "checks/source/Search.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/Sequence.h"

namespace clang::tidy::d3d12 {

/// Whether \p Root, or a callee in sight, reads the error of the last call,
/// which a release may overwrite.
static bool readsLastError(const Stmt &Root, unsigned Depth = 3) {
  return anyWithin(&Root, [&](const Stmt &S) {
    const auto *Call = dyn_cast<CallExpr>(&S);
    const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
    return containsAny(nameOf(Callee), {"GetLastError", "errno"}) ||
           (Depth && Callee && Callee->hasBody() && !isStd(Callee) &&
            readsLastError(*Callee->getBody(), Depth - 1));
  });
}

/// Whether something other than a reference of its own may come to rely on
/// the object in \p Id, or change its count.
static bool isSharedOrCounted(const Fact &F, CellId Id) {
  if (F.Kind == Op::Copy || F.Kind == Op::Stash)
    return F.Source == Id || F.Cell == Id;
  return F.Cell == Id &&
         (F.has(Fact::MayKeep) ||
          llvm::is_contained({Op::Escape, Op::Record, Op::AddRef, Op::Release},
                             F.Kind));
}

/// The block of `if (SUCCEEDED(Make(&Local))) { ... }`, if that is the only
/// fill and nothing outside the block can need the object.
static const Stmt *confiningBlock(const VarDecl &Local,
                                  const FunctionAnalysis &In, CellId Id,
                                  UnitAnalysis &Unit) {
  const Stmt *Call = nullptr;
  for (const auto &[Each, F] : llvm::enumerate(In.Code->Graph.Facts)) {
    const bool Fills = F.Kind == Op::Acquire && F.Cell == Id;
    if (isSharedOrCounted(F, Id) ||
        (Fills && Call && Call != In.siteOf(Each).At))
      return nullptr;
    Call = Fills ? In.siteOf(Each).At : Call;
  }
  const auto *If = dyn_cast_or_null<IfStmt>(statementOf(Call, Unit.Index));
  const auto *Test = If ? dyn_cast<BinaryOperator>(
                              If->getCond()->IgnoreImplicit()->IgnoreParens())
                        : nullptr;
  if (!Test || Test->getOpcode() != BO_GE ||
      Test->getLHS()->IgnoreParenCasts() != Call ||
      !isNull(Test->getRHS(), Unit.Context) || !alwaysWritesOutput(Call) ||
      !isSdkName(nameOf(pointedInterface(Local.getType()))))
    return nullptr;
  const Stmt *Block = If->getThen();
  const bool IsNamedOutside = llvm::any_of(
      Unit.Index.References.lookup(&Local), [&](const Reference &Use) {
        return !Unit.Index.isWithin(Use.E, Block) &&
               !Unit.Index.isWithin(Use.E, Call);
      });
  return !isa<CompoundStmt>(Block) || !hasRoom(*Block, Unit) ||
                 IsNamedOutside ||
                 Unit.Source.mayLack(If->getBeginLoc(), Block->getEndLoc()) ||
                 readsLastError(*In.Code->Function.getBody()) ||
                 anyWithin(Block,
                           llvm::IsaPred<BreakStmt, ContinueStmt, GotoStmt,
                                         LabelStmt, SwitchCase, CXXThrowExpr>)
             ? nullptr
             : Block;
}

namespace {

class LocalReleaser {
public:
  LocalReleaser(const VarDecl &Local, const FunctionAnalysis &In, CellId Id,
                UnitAnalysis &Unit)
      : Local(Local), In(In), Facts(In.Code->Graph.Facts), Id(Id), Unit(Unit),
        IsHandle(!isInterfacePointer(Local.getType())),
        Confined(confiningBlock(Local, In, Id, Unit)) {}

  std::optional<Hazard> run(Insertions &Into) {
    if (In.cell(Id).ExposedFrom != NoId)
      return Hazard{Reason::Address, Local.getLocation()};
    if (!isOnlyFilled())
      return Hazard{Reason::Borrowed, Local.getLocation()};
    for (const Event &E : In.Events)
      if (E.Kind == EventKind::Lost && E.Cell == Id && !endsInBlock(E))
        if (const std::optional<Reason> Why = noteLoss(E))
          return Hazard{*Why, In.siteOf(E.At).Loc};
    for (const Event &E : In.Events)
      if (E.Kind == EventKind::LeavesScope && E.Cell == Id && !noteContent(E))
        return Hazard{Reason::MayNotOwn, In.siteOf(E.At).Loc};

    Own = firstOwnSpelling();
    Checked = checkedRelease(In, Unit.Source);
    Insertions All;
    for (const auto &[At, Need] : Losses) {
      const std::optional<Release> What = releaseFor(Need);
      if (!What)
        return Hazard{Reason::UnknownCloser, Local.getLocation()};
      All.push_back({At, *What, Initializer});
    }
    if (All.empty() || hasNamesake())
      return Hazard{Reason::NoPlace, Local.getLocation()};
    Into.append(All);
    return std::nullopt;
  }

private:
  struct Loss {
    bool MayBeNull = false;
    /// The variable lives on, and a call that fails may leave it as it is.
    bool Nulls = false;
  };

  /// Whether the solver has seen every value that the cell gets.
  bool isOnlyFilled() const {
    for (const auto &[Index, F] : llvm::enumerate(Facts))
      if (F.written() == Id && F.Kind != Op::Declare && F.Kind != Op::Acquire &&
          !(F.Kind == Op::Set && F.Value.isZero()) &&
          !(F.Kind == Op::Copy &&
            (In.happens(EventKind::Adopted, Index) ||
             In.happens(EventKind::CopiedNull, Index)) &&
            In.cell(F.Source).Where == Home::Temporary))
        return false;
    return true;
  }

  /// Whether it is filled from a choice that has null on one side. No event
  /// shows that path.
  bool isChosen() const {
    return llvm::any_of(Facts, [&](const Fact &Fill) {
      return Fill.Kind == Op::Copy && Fill.Cell == Id &&
             llvm::any_of(Facts, [&](const Fact &F) {
               return F.Kind == Op::Set && F.Cell == Fill.Source;
             });
    });
  }

  /// Whether another declaration hides the local where a release would go.
  bool hasNamesake() const {
    return llvm::any_of(Local.getDeclContext()->decls(), [&](const Decl *D) {
      if (D == &Local || nameOf(dyn_cast<NamedDecl>(D)) != nameOf(&Local) ||
          !Unit.Source.SM.isPointWithin(D->getLocation(), Local.getLocation(),
                                        scopeEnd(Local, Unit.Index)))
        return false;
      const auto *Other = dyn_cast<VarDecl>(D);
      return !Other || !Unit.Index.Statements.contains(Other) ||
             llvm::any_of(llvm::make_first_range(Losses), [&](const Stmt *At) {
               return Unit.Source.SM.isPointWithin(
                   At->getEndLoc(), Other->getLocation(),
                   scopeEnd(*Other, Unit.Index));
             });
    });
  }

  /// The block of `if (T *Local = ...) { ... }`, if that is its whole scope.
  const Stmt *testedBlock() const {
    const auto *If = dyn_cast_or_null<IfStmt>(
        Unit.Index.parentOf(Unit.Index.Statements.lookup(&Local)));
    return If && If->getConditionVariable() == &Local && !If->getElse()
               ? If->getThen()
               : nullptr;
  }

  /// The jump by which \p E leaves the scope, or else the scope itself.
  const Stmt *exitOf(const Event &E) const {
    const Site &S = In.siteOf(E.At);
    const Stmt *Scope =
        Unit.Index.parentOf(Unit.Index.Statements.lookup(&Local));
    if (const Stmt *Block = testedBlock() ? testedBlock() : Scope;
        !S.At && isa_and_nonnull<CompoundStmt>(Block) &&
        S.Loc == Block->getEndLoc())
      return Block;
    const Stmt *Parent = Unit.Index.parentOf(S.At);
    return isa_and_nonnull<FullExpr>(Parent) ? Parent : S.At;
  }

  /// Whether another configuration may lack a fill that comes before \p Loc.
  bool mayBeUnfilledAt(SourceLocation Loc) const {
    return llvm::any_of(Facts, [&](const Fact &F) {
      const Stmt *At = F.Site == NoId ? nullptr : In.Code->Sites[F.Site].At;
      return At && F.written() == Id &&
             Unit.Source.mayLack(At->getBeginLoc(), Loc);
    });
  }

  /// Whether a release at the end of the confining block forestalls \p Loss.
  bool endsInBlock(const Event &Loss) {
    if (!Confined || Loss.has(Event::Surplus) ||
        Unit.Index.isWithin(In.siteOf(Loss.At).At, Confined))
      return false;
    Losses[Confined].MayBeNull |= In.fact(Loss.Related).has(Fact::MayBeNull);
    return true;
  }

  std::optional<Reason> noteLoss(const Event &E) {
    if (E.has(Event::Surplus))
      return Reason::ExtraReference;
    if (IsHandle && E.has(Event::WasShared))
      return Reason::MayBeKept;
    const bool Leaves = In.fact(E.At).Kind == Op::Unwind;
    const Stmt *At =
        Leaves ? exitOf(E) : statementOf(In.siteOf(E.At).At, Unit.Index);
    if (const Stmt *Loop = Leaves || !At ? nullptr : Unit.Index.parentOf(At);
        Loop && At == conditionOf(*Loop))
      return noteTurns(*Loop, E);
    const Stmt *Jump = Leaves ? In.siteOf(E.At).At : nullptr;
    if (Jump && !isa<ReturnStmt, CXXThrowExpr, GotoStmt, BreakStmt,
                     ContinueStmt, CompoundStmt>(Jump))
      return Reason::LostInCall;
    if (!At || !hasRoom(*At, Unit))
      return Reason::NoPlace;
    const bool MayBeUnfilled = mayBeUnfilledAt(At->getEndLoc());
    if (Unit.Source.mayLack(Local.getLocation(), At->getEndLoc()) ||
        (MayBeUnfilled && !Local.hasInit()))
      return Reason::Conditional;
    if (!Leaves && !ownsOrIsNullAt(E.At))
      return Reason::MayNotOwn;
    if (Leaves ? !isa<CompoundStmt>(At) && mayNeedObject(*At, E)
               : mayNeedOldObject(*At, E))
      return Reason::NeededThere;
    Losses[At].MayBeNull |=
        !Leaves || MayBeUnfilled || !E.has(Event::KnownLive) || isChosen();
    Losses[At].Nulls |= !Leaves && In.fact(E.At).Kind == Op::Acquire;
    return std::nullopt;
  }

  /// The condition of \p Loop overwrites what the turn before has left.
  std::optional<Reason> noteTurns(const Stmt &Loop, const Event &E) {
    if (IsHandle || In.fact(E.At).Kind != Op::Acquire)
      return Reason::NoPlace;
    if (mayNeedOldObject(*conditionOf(Loop), E))
      return Reason::NeededThere;
    const std::optional<TurnEnds> Ends =
        owningTurnEnds(Loop, E.At, In, Unit.Index);
    if (!Ends)
      return Reason::MayNotOwn;
    for (const auto &[At, MayBeNull] : *Ends) {
      if (!hasRoom(*At, Unit))
        return Reason::NoPlace;
      Losses[At] = {MayBeNull, /*Nulls=*/true};
    }
    return Ends->empty() ? std::optional(Reason::NoPlace) : std::nullopt;
  }

  /// False if a release at the exit of \p E would be wrong on its path.
  bool noteContent(const Event &E) {
    auto *const Exit = Losses.find(exitOf(E));
    if (Exit == Losses.end() || E.Holds >= Content::Owned)
      return true;
    // A null pointer does not enter the block that tests it.
    Exit->second.MayBeNull |=
        !testedBlock() || llvm::any_of(Facts, [&](const Fact &F) {
          return F.written() == Id && In.Code->Sites[F.Site].Loc.isValid() &&
                 Unit.Source.SM.isPointWithin(In.Code->Sites[F.Site].Loc,
                                              testedBlock()->getBeginLoc(),
                                              testedBlock()->getEndLoc());
        });
    // A call that fails may leave its output as it was.
    return E.Holds == Content::Null && !mayKeepSpentValue() && startsNull();
  }

  /// Whether a call that need not write to the local can find it released or
  /// handed over.
  bool mayKeepSpentValue() const {
    auto MayLeave = [&](const Fact &F) {
      return F.Kind == Op::Acquire && F.Cell == Id &&
             !alwaysWritesOutput(In.Code->Sites[F.Site].At);
    };
    return llvm::any_of(llvm::seq<FactId>(0, Facts.size()), [&](FactId Each) {
      return ((Facts[Each].Kind == Op::Release && Facts[Each].Cell == Id) ||
              (Facts[Each].Source == Id &&
               In.happens(EventKind::Taken, Each))) &&
             comesTo(In.Code->Graph, Each, MayLeave,
                     [&](const Fact &F) { return F.written() == Id; });
    });
  }

  /// Whether the local has an initializer, or can be given one.
  bool startsNull() {
    if (Local.hasInit() || Initializer)
      return true;
    const std::optional<Span> Name = spanOf(Local.getLocation(), Unit.Source);
    if (Name && !Local.getLocation().isMacroID() &&
        isOneOf(Name->File->wordAt(Name->File->wordFrom(Name->End)),
                {";", ","}))
      Initializer = Name->append(" = " + nullLiteral(Unit.Context));
    return Initializer.has_value();
  }

  /// Whether the operand of \p Exit can get at the object.
  bool mayNeedObject(const Stmt &Exit, const Event &E) const {
    const bool CalleesMay =
        E.has(Event::WasLoaned) || E.has(Event::GpuMayRefer) ||
        (In.cell(Id).GpuObject && submits()) || isInTry(Exit);
    if (readsLastError(Exit))
      return true;
    // No argument or global can lead to an object that nothing was told of.
    const bool IsSecret =
        !CalleesMay && llvm::none_of(Facts, [&](const Fact &F) {
          return F.Kind == Op::Copy || F.Kind == Op::Stash || F.Kind == Op::Tie
                     ? F.Source == Id
                     : F.Cell == Id && (F.Kind == Op::Escape ||
                                        F.has(Fact::Retains | Fact::MayKeep));
        });
    return anyWithin(&Exit, [&](const Stmt &S) {
      if (const auto *Ref = dyn_cast<DeclRefExpr>(&S))
        return Ref->getDecl() == &Local ||
               (isa<VarDecl>(Ref->getDecl()) && !isReturned(*Ref) &&
                !(IsSecret &&
                  !cast<VarDecl>(Ref->getDecl())->isLocalVarDecl()) &&
                !givesOnlyNumber(*Ref));
      const auto *Member =
          dyn_cast_or_null<MemberExpr>(Unit.Index.parentOf(&S));
      return (isa<CXXThisExpr>(S) &&
              !(Member && (Member->getType()->isArithmeticType() ||
                           Member->getType()->isEnumeralType()))) ||
             (CalleesMay && isa<CallExpr, CXXConstructExpr>(S));
    });
  }

  /// Whether \p Variable is a number, or only one among its parts is read.
  bool givesOnlyNumber(const Expr &Variable) const {
    const Expr *Part = &Variable;
    while (const auto *Member =
               dyn_cast_or_null<MemberExpr>(Unit.Index.parentOf(Part)))
      Part = Member;
    return Part->getType()->isArithmeticType() ||
           Part->getType()->isEnumeralType();
  }

  /// Whether a handler that can name the local would run if \p S threw.
  bool isInTry(const Stmt &S) const {
    const Stmt *Scope =
        Unit.Index.parentOf(Unit.Index.Statements.lookup(&Local));
    const Stmt *Around = &S;
    while (Around && Around != Scope && !isa<CXXTryStmt>(Around))
      Around = Unit.Index.parentOf(Around);
    return isa_and_nonnull<CXXTryStmt>(Around);
  }

  bool isReturned(const Expr &E) const {
    const Stmt *Above = Unit.Index.parentOf(&E);
    while (isa_and_nonnull<CastExpr, ParenExpr, ConditionalOperator>(Above))
      Above = Unit.Index.parentOf(Above);
    return isa_and_nonnull<ReturnStmt>(Above) && E.getType()->isPointerType();
  }

  bool submits() const {
    return llvm::any_of(Facts,
                        [](const Fact &F) { return F.Kind == Op::Submit; });
  }

  /// Whether the old object may be needed by the statement that replaces it.
  bool mayNeedOldObject(const Stmt &Statement, const Event &E) const {
    const auto *If = dyn_cast<IfStmt>(&Statement);
    std::set<Position> Mentions;
    anyWithin(If ? If->getCond() : &Statement, [&](const Stmt &S) {
      if (const auto *Ref = dyn_cast<DeclRefExpr>(&S);
          Ref && Ref->getDecl() == &Local)
        Mentions.insert(Unit.Source.position(Ref->getLocation()));
      return false;
    });
    const Fact &Write = In.fact(E.At);
    return Mentions.size() != 1 || E.has(Event::WasLoaned) ||
           ((Write.Kind == Op::Acquire || Write.has(Fact::ByCallee)) &&
            !alwaysWritesOutput(In.siteOf(E.At).At));
  }

  /// No other cell gets its value on the way to \p At, and no release leaves it
  /// dangling.
  bool ownsOrIsNullAt(FactId At) const {
    const FactGraph &Graph = In.Code->Graph;
    for (FactId Each = 0; Each != Facts.size(); ++Each) {
      const Fact &F = Facts[Each];
      const BlockId Block = Graph.blockOf(Each);
      if (Each > At && In.Index.earliestFrom(Block) > Graph.blockOf(At))
        continue;
      const bool Ends = F.Kind == Op::Release && F.Cell == Id;
      auto Nulls = [&](const Fact &Next) {
        return Next.Kind == Op::Set && Next.Cell == Id;
      };
      if (((F.Kind == Op::Copy || F.Kind == Op::Stash) && F.Source == Id) ||
          ((F.Kind == Op::Escape || F.Kind == Op::AddRef) && F.Cell == Id) ||
          (Ends &&
           std::none_of(Facts.begin() + Each,
                        Facts.begin() + Graph.Blocks[Block].End, Nulls)))
        return false;
    }
    return Local.hasInit() && !IsHandle;
  }

  std::string firstOwnSpelling() const {
    for (FactId Each = 0; Each != Facts.size(); ++Each)
      if (Facts[Each].Kind == Op::Release)
        if (std::string Text = ownSpelling(Each); !Text.empty())
          return Text;
    return "";
  }

  /// The release \p Each, if it is one call that does no more, on the local or
  /// on a pointer of its type.
  std::string ownSpelling(FactId Each) const {
    const Stmt *At = In.siteOf(Each).At;
    const Expr *Operand = In.siteOf(Each).Operand;
    const bool IsAlike =
        !IsHandle && Operand && !Facts[Each].has(Fact::ByCallee) &&
        Unit.Context.hasSameType(Operand->IgnoreParenCasts()->getType(),
                                 Local.getType());
    const std::optional<Span> Other =
        IsAlike ? spanOf(Operand->IgnoreParenCasts(), Unit.Source)
                : std::nullopt;
    if (!At || !(IsAlike || In.happens(EventKind::LetGo, Each)))
      return "";
    const SourceManager &SM = Unit.Source.SM;
    const SourceRange Whole =
        SM.getExpansionRange(At->getSourceRange()).getAsRange();
    const StringRef Text = Unit.Source.spelling(Whole);
    auto DoesMore = [&](const Fact &F) {
      const Stmt *S = F.Site == NoId ? nullptr : In.Code->Sites[F.Site].At;
      return S && (F.Kind == Op::Jump || (F.isLoud() && !IsHandle)) &&
             SM.getExpansionLoc(S->getBeginLoc()) == Whole.getBegin();
    };
    const auto *Call = dyn_cast<CallExpr>(At);
    if (const Contract *Known = Call && Call->getDirectCallee()
                                    ? Unit.contractOf(*Call->getDirectCallee())
                                    : nullptr;
        Known && llvm::any_of(Known->Writes, [](const PortPath &Path) {
          return Path.Root != PortPath::Parameter;
        }))
      return "";
    const std::string Pattern =
        asCallWith(Text, Other ? Other->text() : nameOf(&Local));
    return Pattern.empty() || llvm::any_of(Facts, DoesMore) ||
                   writesMore(*At, Operand, In.Code->Function)
               ? ""
               : Pattern;
  }

  std::optional<Release> releaseFor(const Loss &Need) const {
    const std::string Name = nameOf(&Local).str();
    if (IsHandle) {
      // Which value stands for no handle depends on its maker.
      const bool IsEvent = llvm::all_of(Facts, [&](const Fact &F) {
        return F.Kind != Op::Acquire || !F.has(Fact::IsHandle) ||
               makesPlainHandle(In.Code->Sites[F.Site].At);
      });
      if (!IsEvent && (Own.empty() || Need.MayBeNull))
        return std::nullopt;
      return Release{
          Name, {Own.empty() ? "CloseHandle(%)" : Own}, Need.MayBeNull};
    }
    const bool IsEverReleased = llvm::any_of(Facts, [&](const Fact &F) {
      return F.Kind == Op::Release && F.Cell == Id;
    });
    if (!Checked.empty() && !Local.getType().isConstQualified() &&
        (Need.MayBeNull || !IsEverReleased))
      return Release{Name, {Checked}};
    Release Result{Name,
                   {Own.empty() ? plainRelease(Local.getType()) : Own},
                   Need.MayBeNull};
    if (Need.Nulls)
      Result.Statements.push_back(nulling(Unit.Context));
    return Result;
  }

  const VarDecl &Local;
  const FunctionAnalysis &In;
  const std::vector<Fact> &Facts;
  const CellId Id;
  UnitAnalysis &Unit;
  const bool IsHandle;
  const Stmt *const Confined;
  llvm::MapVector<const Stmt *, Loss> Losses;
  /// How the function releases such a local, and any pointer that may be null.
  std::string Own, Checked;
  std::optional<Edit> Initializer;
};

} // namespace

std::optional<Hazard> releaseLocal(const VarDecl &Local, UnitAnalysis &Unit,
                                   Hazards &Known, Insertions &Into) {
  const auto *Function = dyn_cast<FunctionDecl>(Local.getDeclContext());
  if (!Function || Function->isTemplated() ||
      Function->isTemplateInstantiation())
    return Hazard{Reason::InTemplate, Local.getLocation()};
  const FunctionAnalysis &In = *Unit.analysisOf(*Function);
  const CellId Id = In.Code->Where.bound(Local);
  if (In.isGivenUp())
    return Hazard{Reason::GivenUp, Local.getLocation()};
  if (In.Code->FirstGap.isValid())
    return Hazard{Reason::NearGap, In.Code->FirstGap};
  if (Id == NoId || In.cell(Id).Where != Home::Local ||
      !(isInterfacePointer(Local.getType()) || isHandle(Local.getType())))
    return Hazard{Reason::NoPlace, Local.getLocation()};
  // A scope guard runs after a release that is inserted before the exit.
  for (const Reference &Use : Unit.Index.References.lookup(&Local))
    if (Use.In != Function)
      return Hazard{Reason::NeededThere, Use.E->getExprLoc()};
  if (const std::optional<Hazard> Obstacle = Known.ofRelease(Local))
    return Obstacle;
  return LocalReleaser(Local, In, Id, Unit).run(Into);
}

} // namespace clang::tidy::d3d12
