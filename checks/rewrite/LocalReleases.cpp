// Where a local or a part of one can be released: on its way out of scope,
// before it is freed, and before it is overwritten.

#include "checks/rewrite/LocalReleases.h"
#include "checks/facts/Paths.h"
#include "checks/model/Types.h"
#include "checks/rewrite/Gotos.h"
#include "checks/rewrite/Leads.h"
#include "checks/rewrite/Spellings.h"
#include "checks/rewrite/Turns.h"
#include "checks/source/Search.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/Sequence.h"

namespace clang::tidy::d3d12 {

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

/// The block of `if (T *Local = ...) { ... }`, if that is its whole scope.
static const Stmt *testedBlock(const VarDecl &Local, const UnitIndex &Index) {
  const auto *If =
      dyn_cast_or_null<IfStmt>(Index.parentOf(Index.Statements.lookup(&Local)));
  return If && If->getConditionVariable() == &Local && !If->getElse()
             ? If->getThen()
             : nullptr;
}

/// The jump by which \p E leaves the scope of \p Own, or else that scope, or
/// the expression that frees it.
static const Stmt *exitOf(const Event &E, const Holding &Own,
                          const UnitIndex &Index) {
  const Site &S = Own.In.siteOf(E.At);
  const Stmt *Block = testedBlock(Own.Root, Index);
  if (!Block)
    Block = Index.parentOf(Index.Statements.lookup(&Own.Root));
  if (!S.At && isa_and_nonnull<CompoundStmt>(Block) &&
      S.Loc == Block->getEndLoc())
    return Block;
  const Stmt *Parent = Index.parentOf(S.At);
  return isa_and_nonnull<FullExpr>(Parent) ? Parent : S.At;
}

/// Whether \p Loss comes by a call that throws.
static bool isInCall(const Event &Loss, const FunctionAnalysis &In) {
  const Stmt *Jump = In.siteOf(Loss.At).At;
  return In.fact(Loss.At).Kind == Op::Unwind && Jump &&
         !isa<ReturnStmt, CXXThrowExpr, GotoStmt, BreakStmt, ContinueStmt,
              CompoundStmt>(Jump);
}

/// Whether another configuration may compile \p At without \p Local. One that
/// compiles a use of it has it.
static bool mayBeUndeclaredAt(const Stmt &At, const VarDecl &Local,
                              UnitAnalysis &Unit) {
  SourceText &Source = Unit.Source;
  return Source.mayLack(Local.getLocation(), At.getEndLoc()) &&
         llvm::none_of(
             Unit.Index.References.lookup(&Local), [&](const Reference &Use) {
               const SourceLocation Loc = Use.E->getExprLoc();
               return Source.position(Loc) < Source.position(At.getEndLoc()) &&
                      !Source.mayLack(Loc, At.getEndLoc());
             });
}

/// Whether another declaration hides \p Local at one of \p Places.
static bool isHidden(const VarDecl &Local, ArrayRef<Insertion> Places,
                     UnitAnalysis &Unit) {
  return llvm::any_of(Local.getDeclContext()->decls(), [&](const Decl *D) {
    if (D == &Local || nameOf(dyn_cast<NamedDecl>(D)) != nameOf(&Local) ||
        !Unit.Source.SM.isPointWithin(D->getLocation(), Local.getLocation(),
                                      scopeEnd(Local, Unit.Index)))
      return false;
    const auto *Other = dyn_cast<VarDecl>(D);
    return !Other || !Unit.Index.Statements.contains(Other) ||
           llvm::any_of(Places, [&](const Insertion &Each) {
             return Unit.Source.SM.isPointWithin(Each.At->getEndLoc(),
                                                 Other->getLocation(),
                                                 scopeEnd(*Other, Unit.Index));
           });
  });
}

namespace {

class LocalReleaser {
public:
  LocalReleaser(const Holding &Own, UnitAnalysis &Unit)
      : Own(Own), Local(Own.Root), In(Own.In), Facts(In.Code->Graph.Facts),
        Unit(Unit), IsHandle(isHandle(Own.type())),
        Confined(Own.isVariable()
                     ? confiningBlock(Local, In, Own.Cells.front(), Unit)
                     : nullptr) {}

  std::optional<Hazard> run(Insertions &Into) {
    if (llvm::any_of(Own.Cells, [&](CellId Id) {
          return In.cell(Id).ExposedFrom != NoId;
        }))
      return Hazard{Reason::Address, Local.getLocation()};
    if (!isOnlyFilled())
      return Hazard{Reason::Borrowed, Local.getLocation()};
    for (const Event &E : In.Events)
      if (Own.isLostBy(E) && !endsInBlock(E))
        if (const std::optional<Reason> Why = noteLoss(E))
          return Hazard{*Why, In.siteOf(E.At).Loc};
    for (const Event &E : In.Events)
      if (E.Kind == EventKind::LeavesScope && Own.has(E.Cell) &&
          !noteContent(E) && !moveToGotos())
        return Hazard{Reason::MayNotOwn, In.siteOf(E.At).Loc};

    Insertions All;
    for (const auto &[Exit, Each] : Losses) {
      std::optional<Release> What = releaseFor(Own, Each.Need, Unit);
      if (!What)
        return Hazard{Reason::UnknownCloser, Local.getLocation()};
      What->Guard = Each.Ahead.Guard;
      if (Each.MayLackStruct)
        What->Guard +=
            (What->Guard.empty() ? "" : " && ") + Local.getName().str();
      All.push_back({Each.Ahead.At ? Each.Ahead.At : Exit, *What, Initializer,
                     Each.Result});
    }
    if (All.empty() || isHidden(Local, All, Unit))
      return Hazard{Reason::NoPlace, Local.getLocation()};
    Into.append(All);
    return std::nullopt;
  }

private:
  struct Loss {
    ReleaseNeeds Need;
    /// Where the release goes, if not right before the exit.
    Lead Ahead{};
    std::optional<SavedResult> Result;
    /// The pointer to the struct may be null.
    bool MayLackStruct = false;
  };

  /// Whether the solver has seen every value that the cells get.
  bool isOnlyFilled() const {
    for (const auto &[Index, F] : llvm::enumerate(Facts))
      if (Own.has(F.written()) && F.Kind != Op::Declare &&
          F.Kind != Op::Acquire && !F.nulls() &&
          !(F.Kind == Op::Copy &&
            (In.happens(EventKind::Adopted, Index) ||
             In.happens(EventKind::CopiedNull, Index)) &&
            In.cell(F.Source).Where == Home::Temporary) &&
          !(Own.isAllocated() &&
            (F.Kind == Op::Forget || F.Kind == Op::Destroy)))
        return false;
    return true;
  }

  /// Whether it is filled from a choice that has null on one side. No event
  /// shows that path.
  bool isChosen() const {
    return llvm::any_of(Facts, [&](const Fact &Fill) {
      return Fill.Kind == Op::Copy && Own.has(Fill.Cell) &&
             llvm::any_of(Facts, [&](const Fact &F) {
               return F.Kind == Op::Set && F.Cell == Fill.Source;
             });
    });
  }

  /// Whether another configuration may lack a fill that comes before \p Loc.
  bool mayBeUnfilledAt(SourceLocation Loc) const {
    return llvm::any_of(Facts, [&](const Fact &F) {
      const Stmt *At = F.Site == NoId ? nullptr : In.Code->Sites[F.Site].At;
      return At && Own.has(F.written()) &&
             Unit.Source.mayLack(At->getBeginLoc(), Loc);
    });
  }

  bool unloadsInBlock() const {
    return llvm::any_of(Facts, [&](const Fact &F) {
      return F.Kind == Op::Unload &&
             Unit.Index.isWithin(In.Code->Sites[F.Site].At, Confined);
    });
  }

  /// Whether a release at the end of the confining block forestalls \p Loss.
  bool endsInBlock(const Event &Loss) {
    if (!Confined || Loss.has(Event::Surplus) || unloadsInBlock() ||
        Unit.Index.isWithin(In.siteOf(Loss.At).At, Confined))
      return false;
    Losses[Confined].Need.MayBeNull |=
        In.fact(Loss.Related).has(Fact::MayBeNull);
    return true;
  }

  std::optional<Reason> noteLoss(const Event &E) {
    if (E.has(Event::Surplus))
      return Reason::ExtraReference;
    if (IsHandle && E.has(Event::WasShared))
      return Reason::MayBeKept;
    if (isInCall(E, In))
      return Reason::LostInCall;
    return In.fact(E.At).endsMemory() ? noteExit(E) : noteOverwrite(E);
  }

  /// Whether another configuration may lack the local at \p At, or find it
  /// unset.
  bool isConditional(const Stmt &At) {
    return mayBeUndeclaredAt(At, Local, Unit) ||
           (mayBeUnfilledAt(At.getEndLoc()) &&
            !(Own.isVariable() && Local.hasInit()));
  }

  std::optional<Reason> noteOverwrite(const Event &E) {
    const Stmt *At = statementOf(In.siteOf(E.At).At, Unit.Index);
    if (!At || !Own.isVariable())
      return Reason::NoPlace;
    if (E.has(Event::AfterUnload))
      return Reason::Unloads;
    if (const Stmt *Loop = Unit.Index.parentOf(At);
        Loop && At == conditionOf(*Loop))
      return noteTurns(*Loop, E);
    if (!hasRoom(*At, Unit))
      return Reason::NoPlace;
    if (isConditional(*At))
      return Reason::Conditional;
    if (!ownsOrIsNullAt(E.At))
      return Reason::MayNotOwn;
    if (mayNeedOldObject(*At, E))
      return Reason::NeededThere;
    Losses[At].Need.MayBeNull = true;
    Losses[At].Need.Nulls |= In.fact(E.At).Kind == Op::Acquire;
    return std::nullopt;
  }

  std::optional<Reason> noteExit(const Event &E) {
    const Stmt *At = exitOf(E, Own, Unit.Index);
    const bool Frees = In.fact(E.At).Kind == Op::Destroy;
    if (!At || Frees != Own.isAllocated() ||
        (Frees && (In.fact(E.At).has(Fact::ByCallee) ||
                   statementOf(At, Unit.Index) != At)))
      return Reason::NoPlace;
    if (Own.mayBeShared(E.At, Unit.Index))
      return Reason::SharedStruct;
    if (isConditional(*At))
      return Reason::Conditional;
    Loss &Here = Losses[At];
    if (E.has(Event::AfterUnload) || !hasRoom(*At, Unit)) {
      const std::optional<Lead> Ahead = leadOf(*At, E, Own, Unit);
      if (!Ahead)
        return E.has(Event::AfterUnload) ? Reason::Unloads : Reason::NoPlace;
      Here.Ahead = *Ahead;
    } else if (!Frees && !isa<CompoundStmt>(At) && mayNeedObject(*At, E)) {
      Here.Result = savedResultOf(*At, In.Code->Function, Unit);
      if (!Here.Result)
        return Reason::NeededThere;
    }
    if (Here.Ahead.At)
      Here.Result.reset();
    Here.Need.MayBeNull |= mayBeUnfilledAt(At->getEndLoc()) ||
                           !E.has(Event::KnownLive) || isChosen();
    // No event shows an element or a field that a path leaves alone.
    auto Fills = [&](const Fact &F) {
      return Own.has(F.Cell) && (F.Kind == Op::Acquire || F.Kind == Op::Copy);
    };
    const bool MayBeUnfilled =
        !Own.isVariable() && Own.mayComeWithout(E.At, Fills);
    Here.Need.MayBeNull |= MayBeUnfilled || !Own.Array.empty();
    Here.MayLackStruct |= Frees && Own.mayLackStruct(E.At);
    if ((MayBeUnfilled || !Own.Array.empty()) &&
        (!startsNull() || (Frees && !Own.ownsOrIsUntouchedAt(E.At))))
      return Reason::MayNotOwn;
    return std::nullopt;
  }

  /// Puts the releases before the jumps that lose the object, in place of the
  /// exits that those lead to.
  bool moveToGotos() {
    const SmallVector<const Stmt *> Jumps = Own.isVariable() && !IsHandle
                                                ? losingGotos(Own)
                                                : SmallVector<const Stmt *>();
    const Position Declared = Unit.Source.position(Local.getLocation());
    if (Jumps.empty() || mayKeepSpentValue() || !startsNull() ||
        Unit.Source.around(Declared.Loc)
            .hasConditional(
                Declared.Offset,
                Unit.Source.position(scopeEnd(Local, Unit.Index)).Offset) ||
        llvm::any_of(Jumps,
                     [&](const Stmt *Each) { return !hasRoom(*Each, Unit); }))
      return false;
    Losses.clear();
    for (const Stmt *Each : Jumps)
      Losses[Each].Need.MayBeNull = true;
    return true;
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
      Losses[At].Need = {MayBeNull, /*Nulls=*/true};
    }
    return Ends->empty() ? std::optional(Reason::NoPlace) : std::nullopt;
  }

  /// False if a release at the exit of \p E would be wrong on its path.
  bool noteContent(const Event &E) {
    auto *const Exit = Losses.find(exitOf(E, Own, Unit.Index));
    if (Exit == Losses.end())
      return true;
    bool &MayBeNull = Exit->second.Need.MayBeNull;
    MayBeNull |= E.Holds == Content::OwnedOrNull && !Own.isVariable();
    if (E.Holds >= Content::Owned)
      return true;
    // A null pointer does not enter the block that tests it.
    const Stmt *Tested =
        Own.isVariable() ? testedBlock(Local, Unit.Index) : nullptr;
    MayBeNull |= !Tested || llvm::any_of(Facts, [&](const Fact &F) {
      return Own.has(F.written()) && In.Code->Sites[F.Site].Loc.isValid() &&
             Unit.Source.SM.isPointWithin(In.Code->Sites[F.Site].Loc,
                                          Tested->getBeginLoc(),
                                          Tested->getEndLoc());
    });
    // The solver does not know what new memory holds.
    const bool IsKnown = E.Holds == Content::Null ||
                         (Own.isAllocated() && Own.ownsOrIsUntouchedAt(E.At));
    // A call that fails may leave its output as it was.
    return IsKnown && !mayKeepSpentValue() && startsNull();
  }

  /// Whether a call that need not write to the local can find it released or
  /// handed over.
  bool mayKeepSpentValue() const {
    auto MayLeave = [&](const Fact &F) {
      return F.Kind == Op::Acquire && Own.has(F.Cell) &&
             !alwaysWritesOutput(In.Code->Sites[F.Site].At);
    };
    return llvm::any_of(llvm::seq<FactId>(0, Facts.size()), [&](FactId Each) {
      return ((Facts[Each].Kind == Op::Release && Own.has(Facts[Each].Cell)) ||
              (Own.has(Facts[Each].Source) &&
               In.happens(EventKind::Taken, Each))) &&
             comesTo(In.Code->Graph, Each, MayLeave,
                     [&](const Fact &F) { return Own.has(F.written()); });
    });
  }

  /// Whether it has an initializer, or can be given one.
  bool startsNull() {
    if (&Own.Storage != &Local)
      return Own.isMadeWithNull(Unit.Index);
    const auto *Default = dyn_cast_or_null<CXXConstructExpr>(Local.getInit());
    if (Initializer ||
        (Default ? Default->requiresZeroInitialization() : Local.hasInit()))
      return true;
    const std::optional<Span> Name = spanOf(
        Own.isVariable() || Default ? Local.getLocation() : Local.getEndLoc(),
        Unit.Source);
    const StringRef Zeros =
        Unit.Context.getLangOpts().CPlusPlus ? "{}" : "{NULL}";
    if (Name && !Local.getLocation().isMacroID() &&
        isOneOf(Name->File->wordAt(Name->File->wordFrom(Name->End)),
                {";", ","}))
      Initializer = Name->append(
          " = " + (Own.isVariable() ? nullLiteral(Unit.Context) : Zeros));
    return Initializer.has_value();
  }

  /// Whether the operand of \p Exit can get at the object.
  bool mayNeedObject(const Stmt &Exit, const Event &E) const {
    const bool CalleesMay =
        E.has(Event::WasLoaned) || E.has(Event::GpuMayRefer) ||
        (In.cell(E.Cell).GpuObject && submits()) || isInTry(Exit);
    if (readsLastError(Exit))
      return true;
    // No argument or global can lead to an object that nothing was told of.
    const bool IsSecret =
        !CalleesMay && llvm::none_of(Facts, [&](const Fact &F) {
          return F.Kind == Op::Copy || F.Kind == Op::Stash || F.Kind == Op::Tie
                     ? Own.has(F.Source)
                     : Own.has(F.Cell) &&
                           (F.Kind == Op::Escape ||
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
  bool ownsOrIsNullAt(FactId At) {
    const FactGraph &Graph = In.Code->Graph;
    for (FactId Each = 0; Each != Facts.size(); ++Each) {
      const Fact &F = Facts[Each];
      const BlockId Block = Graph.blockOf(Each);
      if (Each > At && In.Index.earliestFrom(Block) > Graph.blockOf(At))
        continue;
      const bool Ends = F.Kind == Op::Release && Own.has(F.Cell);
      auto Nulls = [&](const Fact &Next) {
        return Next.Kind == Op::Set && Own.has(Next.Cell);
      };
      if (((F.Kind == Op::Copy || F.Kind == Op::Stash) && Own.has(F.Source)) ||
          ((F.Kind == Op::Escape || F.Kind == Op::AddRef) && Own.has(F.Cell)) ||
          (Ends &&
           std::none_of(Facts.begin() + Each,
                        Facts.begin() + Graph.Blocks[Block].End, Nulls)))
        return false;
    }
    return !IsHandle && startsNull();
  }

  const Holding &Own;
  const VarDecl &Local;
  const FunctionAnalysis &In;
  const std::vector<Fact> &Facts;
  UnitAnalysis &Unit;
  const bool IsHandle;
  const Stmt *const Confined;
  llvm::MapVector<const Stmt *, Loss> Losses;
  std::optional<Edit> Initializer;
};

} // namespace

/// Null for a template, where one text serves all instantiations.
static const FunctionDecl *plainFunctionOf(const VarDecl &Local) {
  const auto *Function = dyn_cast<FunctionDecl>(Local.getDeclContext());
  return !Function || Function->isTemplated() ||
                 Function->isTemplateInstantiation()
             ? nullptr
             : Function;
}

/// A lambda that names \p Local. A scope guard runs after a release that is
/// inserted before the exit.
static const Stmt *captureOf(const VarDecl &Local, const FunctionDecl &In) {
  const Stmt *Found = nullptr;
  anyWithin(In.getBody(), [&](const Stmt &S) {
    const auto *Name = dyn_cast<DeclRefExpr>(&S);
    if (Name && Name->getDecl() == &Local &&
        Name->refersToEnclosingVariableOrCapture())
      Found = Name;
    return Found;
  });
  return Found;
}

std::optional<Hazard> releaseLocal(const VarDecl &Local, const FieldDecl *Field,
                                   UnitAnalysis &Unit, Hazards &Known,
                                   Insertions &Into) {
  const FunctionDecl *Function = plainFunctionOf(Local);
  if (!Function)
    return Hazard{Reason::InTemplate, Local.getLocation()};
  const FunctionAnalysis &In = *Unit.analysisOf(*Function);
  if (In.isGivenUp())
    return Hazard{Reason::GivenUp, Local.getLocation()};
  if (In.Code->FirstGap.isValid())
    return Hazard{Reason::NearGap, In.Code->FirstGap};
  const std::vector<Holding> All =
      holdingsOf(Local, Field ? *cast<ValueDecl>(Field) : Local, In);
  if (All.empty())
    return Hazard{Reason::NoPlace, Local.getLocation()};
  if (const Stmt *Capture = captureOf(Local, *Function))
    return Hazard{Reason::NeededThere, Capture->getBeginLoc()};
  if (const std::optional<Hazard> Obstacle =
          Field ? Known.ofRelease(Local, *Field) : Known.ofRelease(Local))
    return Obstacle;
  Insertions Found;
  for (const Holding &Each : All)
    if (const auto Obstacle = LocalReleaser(Each, Unit).run(Found))
      return Obstacle;
  Into.append(Found);
  return std::nullopt;
}

Insertions emptyBeforeUnloads(const VarDecl &Local, UnitAnalysis &Unit) {
  const FunctionDecl *Function = plainFunctionOf(Local);
  if (!Function || captureOf(Local, *Function))
    return {};
  Insertions All;
  for (const Holding &Own :
       holdingsOf(Local, Local, *Unit.analysisOf(*Function)))
    for (const Event &E : Own.In.Events) {
      if (!Own.isLostBy(E) || !E.has(Event::AfterUnload))
        continue;
      const Stmt *Exit =
          Own.In.fact(E.At).Kind == Op::Unwind && !isInCall(E, Own.In)
              ? exitOf(E, Own, Unit.Index)
              : nullptr;
      const std::optional<Lead> Ahead =
          Exit ? leadOf(*Exit, E, Own, Unit) : std::nullopt;
      if (!Ahead || mayBeUndeclaredAt(*Ahead->At, Local, Unit))
        return {};
      Release What = emptyRelease(Own);
      What.Statements = {nulling(Unit.Context)};
      What.Guard = Ahead->Guard;
      if (llvm::none_of(
              All, [&](const Insertion &Each) { return Each.At == Ahead->At; }))
        All.push_back({Ahead->At, What});
    }
  return isHidden(Local, All, Unit) ? Insertions() : All;
}

} // namespace clang::tidy::d3d12
