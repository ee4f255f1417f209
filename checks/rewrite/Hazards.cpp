// What the paths through a function show to be unsafe for a smart pointer.

#include "checks/rewrite/Hazards.h"
#include "checks/facts/Paths.h"
#include "checks/lifecycle/Passages.h"
#include "checks/model/Bystanders.h"
#include "checks/model/Types.h"
#include "checks/report/LeakHarm.h"
#include "checks/rewrite/Vacancies.h"
#include "checks/source/Search.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/Sequence.h"

namespace clang::tidy::d3d12 {

Hazards::Hazards(UnitAnalysis &Unit) : Unit(Unit) {
  for (const FunctionDecl *Function : Unit.Index.Functions)
    notePaths(*Unit.analysisOf(*Function));
}

void Hazards::barBoth(const Decl *D, Hazard Obstacle) {
  Found.try_emplace(D, Obstacle);
  Unreleasable.try_emplace(D, Obstacle);
  OfParts.try_emplace({D, nullptr}, Obstacle);
}

/// Whether the escape \p E does not stand in the way of a smart pointer.
static bool isFollowedAllTheSame(const Event &E,
                                 const FunctionAnalysis &Function,
                                 bool IsLocal) {
  if (E.At == NoId)
    return !IsLocal;
  const Site &S = Function.siteOf(E.At);
  const CellId Escaping = Function.fact(E.At).Cell;
  // A callee that moves a field by name is rewritten along with the field.
  if (!S.Through || S.Through->Path.passesField() || !S.Operand)
    return !IsLocal &&
           (S.Through ||
            (!S.Operand &&
             (Escaping == E.Cell || Function.fact(E.At).Kind != Op::Escape)));
  // One that works on the pointer itself, and leaves it null, has taken it all.
  return !S.Through->ByValue && Escaping == E.Cell &&
         llvm::all_of(S.Through->On, [](const Effect &Does) {
           return Does.isNeutral() || Does.After == Effect::Null;
         });
}

/// Whether the local that \p Loss loses helped to make an object that may need
/// it, and that an earlier local holds, which would go after it.
static bool isNeededByEarlierLocal(const Event &Loss,
                                   const FunctionAnalysis &Function) {
  const ValueDecl *Lost = Function.storageOf(Loss.Cell);
  const SourceManager &SM = Lost->getASTContext().getSourceManager();
  auto NamesLost = [&](const Stmt &S) {
    return isa<DeclRefExpr>(S) && cast<DeclRefExpr>(S).getDecl() == Lost;
  };
  for (FactId Id = 0; Loss.At != NoId && Id != Loss.At; ++Id) {
    const Fact &F = Function.fact(Id);
    const auto *Made =
        F.Kind == Op::Acquire
            ? dyn_cast_or_null<VarDecl>(Function.storageOf(F.Cell))
            : nullptr;
    if (Made && Made->isLocalVarDecl() && mayNeedAnother(Made->getType()) &&
        SM.isBeforeInTranslationUnit(Made->getLocation(),
                                     Lost->getLocation()) &&
        anyWithin(Function.siteOf(Id).At, NamesLost) &&
        (Loss.has(Event::WasLoaned) || mayNeedAnother(Lost->getType())))
      return true;
  }
  return false;
}

/// Whether a call has started something that goes on for as long as the object
/// of \p Loss lives, and no other pointer is known to have that.
static bool isLeftAtWork(const Event &Loss, const FunctionAnalysis &Function) {
  auto Starts = [&](const Fact &F) {
    return F.Kind == Op::Use && F.Cell == Loss.Cell &&
           startsLastingWork(Function.Code->Sites[F.Site].At);
  };
  return Loss.Related != NoId &&
         calleeName(Function.siteOf(Loss.Related).At) != "QueryInterface" &&
         comesTo(Function.Code->Graph, Loss.Related, Starts,
                 [](const Fact &) { return false; });
}

/// Whether the function that overwrites the field of \p Loss has read a view
/// that it then renews, as one does that copies from the old object to the new.
static bool readsOldView(const Event &Loss, const FunctionAnalysis &Function) {
  const ArrayRef<Fact> Facts = Function.Code->Graph.Facts;
  return llvm::any_of(Facts.drop_front(Loss.At), [&](const Fact &Renewal) {
    return Renewal.has(Fact::AsView) && Renewal.Source == Loss.Cell &&
           Renewal.Kind == Op::Copy &&
           !Function.cell(Renewal.Cell).diesWithScope() &&
           std::any_of(Facts.begin(), &Renewal, [&](const Fact &Read) {
             return Read.Kind == Op::Copy && Read.Source == Renewal.Cell;
           });
  });
}

/// Whether a lambda that may run at any time has a reference to the local that
/// \p HandOver would null.
static bool isReadByLambda(const Event &HandOver,
                           const FunctionAnalysis &Function) {
  return llvm::any_of(
      ArrayRef(Function.Code->Graph.Facts).take_front(HandOver.At),
      [&](const Fact &F) {
        const auto *Lambda =
            F.Kind == Op::Use && F.has(Fact::MayKeep) && F.Cell == HandOver.Cell
                ? dyn_cast_or_null<LambdaExpr>(Function.Code->Sites[F.Site].At)
                : nullptr;
        return Lambda &&
               llvm::any_of(Lambda->captures(), [&](const LambdaCapture &Each) {
                 return Each.getCaptureKind() == LCK_ByRef &&
                        Each.getCapturedVar() == Function.storageOf(F.Cell);
               });
      });
}

/// Whether a call has had the object of \p Release, and may have added a
/// reference.
static bool isKeptElsewhere(const Event &Release,
                            const FunctionAnalysis &Function) {
  return !Function.Index.endsQuietlyAfter(Release.At,
                                          Function.cell(Release.Cell).Depth) &&
         llvm::any_of(Function.Index.Reads[Release.Cell], [&](BlockId B) {
           const Block &Each = Function.Code->Graph.Blocks[B];
           return llvm::any_of(
               llvm::seq(Each.Begin,
                         std::clamp(Release.At, Each.Begin, Each.End)),
               [&](FactId Id) {
                 const Fact &F = Function.fact(Id);
                 return F.Cell == Release.Cell &&
                        isa_and_nonnull<CallExpr>(Function.siteOf(Id).At) &&
                        (F.Kind == Op::AddRef ||
                         (F.Kind == Op::Use &&
                          F.has(Fact::Retains | Fact::MayRetain |
                                Fact::WillRetain)));
               });
         });
}

namespace {

/// Where the paths of a function do let go of the objects of one origin.
struct Partings {
  /// Those places, in order; and the calls that may keep such an object.
  SmallVector<FactId, 2> At, Loans;
  bool Any = false, AfterLoan = false;
  /// Some path leaves one in storage that outlives the function.
  bool IsKept = false;

  /// Whether one of those calls comes after all the places, and before \p End.
  bool hasLoanAfterAll(FactId End) const {
    return !At.empty() && llvm::any_of(Loans, [&](FactId Each) {
      return At.back() < Each && Each < End;
    });
  }
};
} // namespace

static std::optional<Reason> reasonForLoss(const Event &E,
                                           const FunctionAnalysis &Function,
                                           bool IsLocal, const Partings &LetGo,
                                           UnitAnalysis &Unit) {
  const bool IsOwn = E.Kind == EventKind::Lost;
  if (E.has(Event::MayBeInFlight))
    return Reason::InFlight;
  // Only a failure gives up the commands, views and pointers that lead to it.
  auto Succeeds = [&] {
    return IsOwn && E.Related != NoId &&
           !followsFailure(Function, Unit.Index, Unit.Source, E, LetGo.At);
  };
  const bool HasOtherEnd =
      LetGo.Any || (LetGo.IsKept && Function.fact(E.At).Kind == Op::Destroy);
  const QualType Result = Function.Code->Function.getReturnType();
  const bool IsBlob =
      nameOf(heldInterface(Function.storageOf(E.Cell)->getType()))
          .contains("Blob");
  if (E.has(Event::GpuMayRefer) && (!HasOtherEnd || Succeeds()))
    return IsBlob ? Reason::MemoryNeeded : Reason::GpuRefers;
  // A blob's text may be what tells the caller of the failure.
  if (IsBlob && E.has(Event::GpuMayRefer) &&
      (Result->isRecordType() ||
       (E.At != NoId &&
        isa_and_nonnull<CXXThrowExpr>(Function.siteOf(E.At).At))))
    return Reason::MemoryNeeded;
  const bool MayReturnMemory = IsBlob && Result->isPointerType();
  if ((E.has(Event::WasLoaned) &&
       (!LetGo.AfterLoan || LetGo.hasLoanAfterAll(E.At) ||
        (MayReturnMemory && Succeeds()))) ||
      (IsLocal && isNeededByEarlierLocal(E, Function)) ||
      (Function.cell(E.Cell).diesWithScope() && !LetGo.Any &&
       isLeftAtWork(E, Function)))
    return Reason::MayBeKept;
  if (!IsOwn && E.At != NoId && readsOldView(E, Function))
    return Reason::MemoryNeeded;
  if (E.has(Event::AfterUnload) && IsOwn)
    return Reason::Unloads;
  return std::nullopt;
}

static std::optional<Reason>
reasonFor(const Event &E, const FunctionAnalysis &Function, bool IsLocal) {
  switch (E.Kind) {
  case EventKind::StaleRead:
    return Reason::ReadAfterRelease;
  case EventKind::LetGo:
    if (E.At == NoId || !isKeptElsewhere(E, Function))
      return std::nullopt;
    [[fallthrough]];
  case EventKind::Taken:
    return IsLocal && isReadByLambda(E, Function)
               ? std::optional(Reason::ReadAfterRelease)
               : std::nullopt;
  case EventKind::HeldBorrowed:
    // What a constructor has left in a field is judged in the constructor.
    return IsLocal || E.At != NoId ? std::optional(Reason::Borrowed)
                                   : std::nullopt;
  case EventKind::ReleasedExtra:
  case EventKind::LostExtra:
    return Reason::ExtraReference;
  case EventKind::NeededAfterLeak:
    return Reason::MemoryNeeded;
  case EventKind::ReleasedAgain:
  case EventKind::ReleasedBorrowed:
    return Reason::OverReleased;
  case EventKind::Escaped:
    return isFollowedAllTheSame(E, Function, IsLocal)
               ? std::nullopt
               : std::optional(Reason::Escapes);
  case EventKind::EntryMoved:
    // Only after the rewrite would its callers be seen to own what they get.
    if (isInterfacePointer(Function.Code->Function.getReturnType()) &&
        llvm::any_of(Function.Events, [&](const Event &Exit) {
          return Exit.Kind == EventKind::ExitContent &&
                 Exit.Cell == Function.Code->Where.Result &&
                 Exit.Origin == E.Origin && Exit.Holds != Content::Null;
        }))
      return Reason::GivenAway;
    return std::nullopt;
  default:
    return std::nullopt;
  }
}

/// Where the references of each origin are lent and let go.
static llvm::DenseMap<CellId, Partings>
partingsOf(const FunctionAnalysis &Function) {
  llvm::DenseMap<CellId, Partings> LetGo;
  for (const Event &E : Function.Events) {
    if (E.Kind == EventKind::Loaned && E.Other == NoId)
      LetGo[E.Origin].Loans.push_back(E.At);
    if (E.Kind == EventKind::Filled && E.Holds >= Content::Owned)
      LetGo[E.Origin].IsKept = true;
    if (E.Kind != EventKind::LetGo)
      continue;
    Partings &Own = LetGo[E.Origin];
    Own.Any = true;
    Own.AfterLoan |= E.has(Event::WasLoaned);
    if (E.At != NoId)
      Own.At.insert(llvm::upper_bound(Own.At, E.At), E.At);
  }
  return LetGo;
}

/// The pairs of cells that may be two names for one object: one is queried from
/// the other, compared with it, or filled by a call that is given it.
static SmallVector<std::pair<CellId, const Fact *>>
otherNames(const FunctionAnalysis &Function) {
  SmallVector<std::pair<CellId, const Fact *>> Pairs;
  const std::vector<Fact> &Facts = Function.Code->Graph.Facts;
  for (FactId Id = 0; Id != Facts.size(); ++Id) {
    const Fact &F = Facts[Id];
    if (F.Kind == Op::Tie || F.Kind == Op::Compare)
      Pairs.emplace_back(F.Source, &F);
    if (F.Kind != Op::Acquire || !F.has(Fact::ByCallee) ||
        F.has(Fact::IsSole | Fact::IsFailed))
      continue;
    // A result goes on to a variable.
    const auto Next =
        std::find_if(Facts.begin() + Id, Facts.end(), [&](const Fact &Each) {
          return Each.Kind == Op::Copy && Each.Source == F.Cell;
        });
    const bool GoesOn =
        Function.cell(F.Cell).Where == Home::Temporary && Next != Facts.end();
    for (const FactId Each : Function.factsOf(Function.siteOf(Id).At))
      if (Facts[Each].Kind == Op::Use && Facts[Each].has(Fact::Retains))
        Pairs.emplace_back(Facts[Each].Cell, GoesOn ? &*Next : &F);
  }
  return Pairs;
}

/// What seems to leak may be released under another name for its object, one
/// that has a release to spare.
void Hazards::noteOtherNames(const FunctionAnalysis &Function) {
  llvm::SmallDenseSet<CellId> Spare, Leaking;
  for (const Event &E : Function.Events)
    if (E.Kind == EventKind::Lost)
      Leaking.insert(E.Cell);
    else if (E.Kind == EventKind::ReleasedAgain ||
             E.Kind == EventKind::ReleasedBorrowed ||
             E.Kind == EventKind::StaleRead)
      Spare.insert(E.Cell);
  for (const Fact &F : Function.Code->Graph.Facts)
    if (F.Kind == Op::Release && Function.cell(F.Cell).Where == Home::Parameter)
      Spare.insert(F.Cell);
  if (Leaking.empty() || Spare.empty())
    return;
  for (const auto &[First, Link] : otherNames(Function))
    for (const auto &[Own, Other] :
         {std::pair(First, Link->Cell), std::pair(Link->Cell, First)})
      if (Leaking.contains(Own) && Spare.contains(Other) &&
          Function.storageOf(Own))
        barBoth(Function.storageOf(Own),
                {Reason::OverReleased, Function.Code->Sites[Link->Site].Loc});
}

/// Whether \p HandOver is known only from a later call that fills the giver,
/// and that may also leave it as it is. A local that has given to lasting
/// storage is done with its object either way.
static bool mayBeKeptByFailure(const Event &HandOver,
                               const FunctionAnalysis &Function, bool IsLocal) {
  const Fact &Copy = Function.fact(HandOver.At);
  if (IsLocal &&
      (Copy.Kind == Op::Stash || !Function.cell(Copy.Cell).diesWithScope()))
    return false;
  return comesTo(
      Function.Code->Graph, HandOver.At,
      [&](const Fact &F) {
        return F.Kind == Op::Acquire && F.Cell == HandOver.Cell &&
               F.has(Fact::IsFailed | Fact::IsUnknown | Fact::MayBeNull) &&
               !alwaysWritesOutput(Function.Code->Sites[F.Site].At);
      },
      [&](const Fact &F) {
        return F.written() == HandOver.Cell ||
               (F.Kind == Op::Release && F.Cell == Copy.Cell);
      });
}

/// Whether what a callee has left in the cell of \p Fill, with or without a
/// reference, is copied and then overwritten. That may be a hand-over.
static bool mayBeMovedOn(const Event &Fill, const FunctionAnalysis &Function) {
  const FactGraph &Graph = Function.Code->Graph;
  auto Writes = [&](const Fact &F) {
    return F.written() == Fill.Cell && F.Kind != Op::Forget;
  };
  auto Releases = [&](const Fact &F) {
    return F.Kind == Op::Release && F.Cell == Fill.Cell;
  };
  return comesTo(
      Graph, Fill.At,
      [&](const Fact &F) {
        return (F.Kind == Op::Copy || F.Kind == Op::Stash) &&
               F.Source == Fill.Cell && !F.has(Fact::AsView) &&
               comesTo(Graph, &F - Graph.Facts.data(), Writes, Releases);
      },
      Writes);
}

/// \p E releases a pointer, or hands it over.
void Hazards::noteEnding(const FunctionAnalysis &Function, const Event &E,
                         bool IsLocal) {
  const ValueDecl *Storage = Function.storageOf(E.Cell);
  Endings[Storage].push_back(Function.siteOf(E.At).At);
  if (E.Kind == EventKind::Taken && mayBeKeptByFailure(E, Function, IsLocal))
    for (const CellId Each : {E.Cell, Function.fact(E.At).Cell})
      barBoth(Function.storageOf(Each),
              {Reason::HandOverOnSomePaths, Function.siteOf(E.At).Loc});
  if (IsLocal || E.Kind == EventKind::LetGo)
    return;
  if (!noteVacancy(Function, E, Vacancies[Storage]))
    Found.try_emplace(
        Storage, Hazard{Reason::ReadAfterRelease, Function.siteOf(E.At).Loc});
  // Its owner's end would no longer find what has been handed over.
  if (const auto *Field = dyn_cast<FieldDecl>(Storage);
      Field && E.Kind == EventKind::Taken &&
      !isa<CXXDestructorDecl>(Function.Code->Function) &&
      leavesDangling(Function, E.At, E.Cell))
    Vacancies[Storage].merge(
        specialMembersOf(*Field->getParent(), /*Constructs=*/false));
  if (E.Kind == EventKind::EntryReleased && !Function.isCalleesOwn(E.At) &&
      !isa<CXXDestructorDecl>(Function.Code->Function) &&
      leavesDangling(Function, E.At, Function.fact(E.At).Cell))
    Danglers[Storage].insert(resultKey(Function.Code->Function));
}

void Hazards::noteObstacle(const FunctionAnalysis &Function, const Event &E,
                           Hazard Obstacle, bool IsLocal) {
  const ValueDecl *Storage = Function.storageOf(E.Cell);
  const bool Unloads = Obstacle.Why == Reason::Unloads;
  (Unloads ? AfterUnload : Found).try_emplace(Storage, Obstacle);
  // The release of an equal pointer is what it escapes by. Were that one
  // rewritten, a second run would go on to this one.
  if (E.Kind == EventKind::Escaped && E.At != NoId)
    if (const Fact &Test = Function.fact(E.At); Test.Kind == Op::Compare)
      for (const CellId Each : {Test.Cell, Test.Source})
        Found.try_emplace(Function.storageOf(Each), Obstacle);
  // A local is released only on the paths that lose it, and a field also on
  // those where a callee has kept it.
  if (Obstacle.Why == Reason::ReadAfterRelease || (Unloads && IsLocal) ||
      (Obstacle.Why == Reason::Escapes &&
       (IsLocal || E.Kind != EventKind::Taken ||
        !Function.siteOf(E.At).Through)))
    return;
  Unreleasable.try_emplace(Storage, Obstacle);
  const Places &Where = Function.Code->Where;
  if (const VarDecl *Root = Where[Where.rootOf(E.Cell)].Var; Root && !Unloads)
    OfParts.try_emplace({Storage, Root}, Obstacle);
}

/// A destructor that goes by a global may leak on purpose, as a DLL does when
/// its process ends.
void Hazards::noteSparing(const FunctionAnalysis &Function) {
  const Places &Where = Function.Code->Where;
  const std::vector<Fact> &Facts = Function.Code->Graph.Facts;
  const auto Test = llvm::find_if(Facts, [&](const Fact &F) {
    return F.Kind == Op::Assume && Where[F.Cell].Parent == Where.Globals &&
           Where[F.Cell].Type->isIntegerType();
  });
  if (Test == Facts.end())
    return;
  for (const Event &E : Function.Events) {
    const ValueDecl *Field = Function.storageOf(E.Cell);
    if (E.Kind != EventKind::EntryReleased ||
        !isa_and_nonnull<FieldDecl>(Field))
      continue;
    const auto Known =
        Unit.Storage.Storage.find(storageKey(*Field, Unit.Source));
    if (Known != Unit.Storage.Storage.end() &&
        Known->second.is(StorageFacts::Spared))
      barBoth(Field, {Reason::Spared, Function.siteOf(E.At).Loc});
  }
}

void Hazards::notePaths(const FunctionAnalysis &Function) {
  llvm::DenseMap<CellId, Partings> LetGo = partingsOf(Function);
  for (const Event &E : Function.Events) {
    const ValueDecl *Storage = Function.storageOf(E.Cell);
    if (!Storage || (!isRewritableType(Storage->getType()) &&
                     !isHandle(Storage->getType())))
      continue;
    const bool IsLocal =
        isa<VarDecl>(Storage) && cast<VarDecl>(Storage)->hasLocalStorage();
    if ((E.Kind == EventKind::LetGo || E.Kind == EventKind::Taken ||
         E.Kind == EventKind::EntryReleased) &&
        E.At != NoId)
      noteEnding(Function, E, IsLocal);
    // What a callee does to storage that it names is judged in the callee.
    const Site *S = E.At == NoId ? nullptr : &Function.siteOf(E.At);
    if (S && S->Through && !S->Operand && E.Kind == EventKind::HeldBorrowed &&
        !mayBeMovedOn(E, Function))
      continue;
    std::optional<Reason> Why =
        E.Kind == EventKind::Lost || E.Kind == EventKind::EntryDropped
            ? reasonForLoss(E, Function, IsLocal, LetGo[E.Origin], Unit)
            : reasonFor(E, Function, IsLocal);
    const SourceLocation Loc = S ? S->Loc : Storage->getLocation();
    // A hand-over with no expression of its own cannot be given a Detach().
    if (E.Kind == EventKind::Taken && (!S->Operand || S->Through))
      Why = Reason::Escapes;
    if (Why)
      noteObstacle(Function, E, {*Why, Loc}, IsLocal);
  }
  for (const auto &[Id, Call] : Function.danglingCells())
    barBoth(Function.storageOf(Id),
            {Reason::LeftDangling, Function.siteOf(Call).Loc});
  if (isa<CXXDestructorDecl>(Function.Code->Function))
    noteSparing(Function);
  noteOtherNames(Function);
  noteArguments(Function);
  if (const Stmt *Try = Function.Code->StructuredTry)
    Found.try_emplace(&Function.Code->Function,
                      Hazard{Reason::StructuredTry, Try->getBeginLoc()});
  for (const PlainFault &Fault : Function.Code->Faults)
    Found.try_emplace(Function.storageOf(Fault.Cell),
                      Hazard{Reason::OverReleased, Fault.At->getBeginLoc()});
}

std::set<std::string> Hazards::vacancies(const ValueDecl &D) const {
  std::set<std::string> Calls = Vacancies.lookup(&D);
  if (const auto *Field = dyn_cast<FieldDecl>(&D))
    Calls.merge(destructorsOfParts(*Field->getParent(), Field));
  return Calls;
}

std::optional<Hazard> Hazards::jumpPast(const VarDecl &Var) const {
  const auto Jumps =
      Unit.Index.Jumps.find(dyn_cast<FunctionDecl>(Var.getDeclContext()));
  if (Jumps == Unit.Index.Jumps.end())
    return std::nullopt;
  const SourceManager &SM = Unit.Source.SM;
  const SourceLocation End = scopeEnd(Var, Unit.Index);
  auto IsInScope = [&](SourceLocation Loc) {
    return SM.isBeforeInTranslationUnit(Var.getLocation(), Loc) &&
           !SM.isBeforeInTranslationUnit(End, Loc);
  };
  for (const Stmt *Jump : Jumps->second) {
    if (IsInScope(Jump->getBeginLoc()))
      continue;
    const auto *Goto = dyn_cast<GotoStmt>(Jump);
    bool Enters = Goto && Goto->getLabel()->getStmt() &&
                  IsInScope(Goto->getLabel()->getStmt()->getBeginLoc());
    for (const SwitchCase *Case =
             Goto ? nullptr : cast<SwitchStmt>(Jump)->getSwitchCaseList();
         Case; Case = Case->getNextSwitchCase())
      Enters |= IsInScope(Case->getBeginLoc());
    if (Enters)
      return Hazard{Reason::JumpsPast, Jump->getBeginLoc()};
  }
  return std::nullopt;
}

/// Whether the missing header at \p Include comes after \p Class, or may be one
/// of the project's that includes it.
static bool mayName(SourceLocation Include, const Decl &Class,
                    SourceText &Source) {
  const SourceManager &SM = Source.SM;
  const SourceLocation Own = SM.getFileLoc(Class.getBeginLoc());
  const StringRef Line = Source.around(Include)
                             .Text.drop_front(SM.getFileOffset(Include))
                             .split('\n')
                             .first;
  return SM.isBeforeInTranslationUnit(Own, Include) ||
         !(SM.isInMainFile(Own) || SM.isWrittenInSameFile(Own, Include) ||
           Line.contains('<') ||
           isBystander(Line.split('"').second.split('/').first));
}

std::optional<Hazard> Hazards::unreadUse(const ValueDecl &D) const {
  if (const auto *Function = dyn_cast<FunctionDecl>(D.getDeclContext())) {
    const FunctionGaps *Gaps = Unit.Gaps.of(*Function);
    return Gaps && Gaps->FirstObstacle.isValid()
               ? std::optional(Hazard{Reason::NearGap, Gaps->FirstObstacle})
               : std::nullopt;
  }
  for (const SourceLocation Include : Unit.Gaps.Seen.Missing)
    if (!isa<FieldDecl>(D) ||
        mayName(Include, *cast<Decl>(D.getDeclContext()), Unit.Source))
      return Hazard{Reason::MissingHeader, Include};
  const auto *Class = dyn_cast<RecordDecl>(D.getDeclContext());
  if (Unit.Gaps.Names.of(nameOf(&D)) != Touch::None ||
      (Class &&
       (Class->isInvalidDecl() ||
        llvm::any_of(Class->fields(), std::mem_fn(&Decl::isInvalidDecl)) ||
        Unit.Unread.count(classNameOf(*Class).str()))))
    return Hazard{Reason::NearGap, D.getLocation()};
  return std::nullopt;
}

std::optional<Hazard> Hazards::ofRelease(const ValueDecl &D) {
  const auto *Var = dyn_cast<VarDecl>(&D);
  if (!Var)
    noteClasses();
  for (const Decl *Key : {cast<Decl>(&D), cast<Decl>(D.getDeclContext())})
    if (const auto Known = Unreleasable.find(Key); Known != Unreleasable.end())
      return Known->second;
  if (const std::optional<Hazard> Unread = unreadUse(D))
    return Unread;
  if (const std::optional<Hazard> Jump = Var ? strayJump(*Var) : std::nullopt)
    return Jump;
  if (const std::optional<Hazard> Jump = Var ? hiddenGoto(*Var) : std::nullopt)
    return Jump;
  Positions Compared;
  return hiddenUse(D, /*IsDetached=*/false, Compared);
}

std::optional<Hazard> Hazards::ofRelease(const VarDecl &Root,
                                         const FieldDecl &Field) {
  for (const Decl *Through : std::array<const Decl *, 2>{&Root, nullptr})
    if (const auto Known = OfParts.find({&Field, Through});
        Known != OfParts.end())
      return Known->second;
  const std::optional<Hazard> Obstacle = ofRelease(Root);
  return Obstacle ? Obstacle : hiddenPart(Root, Field);
}

std::optional<Hazard> Hazards::unloadOf(const ValueDecl &D) const {
  const auto Known = AfterUnload.find(&D);
  return Known == AfterUnload.end() ? std::nullopt
                                    : std::optional(Known->second);
}

std::optional<Hazard> Hazards::strayJump(const VarDecl &Var) {
  if (!Var.hasLocalStorage())
    return std::nullopt;
  const std::optional<Hazard> Jump = jumpPast(Var);
  return Jump ? Jump : hiddenExit(Var);
}

/// Another file may put a type in its place that is no interface.
static bool isTemplateArgument(QualType Type) {
  if (fixedLength(Type))
    return isTemplateArgument(elementType(Type));
  return Type->getAs<SubstTemplateTypeParmType>() ||
         Type->getPointeeType()->getAs<SubstTemplateTypeParmType>();
}

std::optional<Hazard> Hazards::of(const ValueDecl &D, bool IsDetached,
                                  Positions &Compared) {
  const auto *Var = dyn_cast<VarDecl>(&D);
  if (!Unit.Context.getLangOpts().CPlusPlus11)
    return Hazard{Reason::SharedWithC, D.getLocation()};
  if (Var && Var->hasGlobalStorage() && !Unit.Opts.RewriteGlobals)
    return Hazard{Reason::Global, D.getLocation()};
  if (Var && isShared(D))
    return Hazard{Reason::Exported, D.getLocation()};
  if (Var && (Var->getPreviousDecl() || Var->getMostRecentDecl() != Var))
    return Hazard{Reason::Declaration, D.getLocation()};
  if (isTemplateArgument(D.getType()) &&
      !Unit.Source.SM.isInMainFile(D.getLocation()))
    return Hazard{Reason::Disagrees, D.getLocation()};
  if (const std::optional<Hazard> Unread = unreadUse(D))
    return Unread;
  if (!Var)
    noteClasses();
  for (const Decl *Key : {cast<Decl>(&D), cast<Decl>(D.getDeclContext())})
    if (const auto Known = Found.find(Key); Known != Found.end())
      return Known->second;
  if (const std::optional<Hazard> Jump = Var ? strayJump(*Var) : std::nullopt)
    return Jump;
  return hiddenUse(D, IsDetached, Compared);
}

} // namespace clang::tidy::d3d12
