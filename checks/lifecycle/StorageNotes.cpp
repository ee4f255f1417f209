// What one function does to fields, globals and containers.

#include "checks/facts/Paths.h"
#include "checks/lifecycle/Passages.h"
#include "checks/lifecycle/Storage.h"
#include "checks/model/Hints.h"
#include "checks/model/Types.h"
#include "checks/report/Story.h"
#include "checks/source/Search.h"
#include "checks/source/UnitIndex.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/Sequence.h"

namespace clang::tidy::d3d12 {

bool isLasting(const ValueDecl *D) {
  const auto *Var = dyn_cast_or_null<VarDecl>(D);
  return (Var ? Var->hasGlobalStorage() : isa_and_nonnull<FieldDecl>(D)) &&
         isRewritableType(D->getType());
}

bool isTeardownName(StringRef Name) {
  return Name.starts_with("~") || suggests(Name, Hint::TearsDown);
}

bool isNamedLikeTeardown(const FunctionDecl &Function) {
  return isTeardownName(Function.getNameAsString());
}

static bool hasMethods(const FieldDecl *Field) {
  const auto *Class =
      Field ? dyn_cast<CXXRecordDecl>(Field->getParent()) : nullptr;
  return Class && llvm::any_of(Class->methods(), [](const CXXMethodDecl *Each) {
           return Each->isUserProvided() && !isa<CXXConstructorDecl>(Each);
         });
}

/// Whether it is part of a struct that is one alternative of a union.
static bool hasOtherName(const FieldDecl &Field) {
  const auto *Outer = dyn_cast<RecordDecl>(Field.getParent()->getParent());
  return Outer && Outer->isUnion();
}

/// Whether it is a `void *` parameter, or was cast from one.
static bool isUntypedArgument(const Decl *D) {
  const auto *Var = dyn_cast_or_null<VarDecl>(D);
  if (Var && Var->isLocalVarDecl() && Var->getInit())
    D = Var->getInit()->IgnoreParenCasts()->getReferencedDeclOfCallee();
  return isa_and_nonnull<ParmVarDecl>(D) &&
         cast<ParmVarDecl>(D)->getType()->isVoidPointerType();
}

/// Whether it stands in for a method: it hands an interface and all its other
/// parameters on, through a pointer. By COM's rules they are only lent.
static bool isHook(const FunctionDecl &Function) {
  return !Function.param_empty() &&
         isInterfacePointer(Function.getParamDecl(0)->getType()) &&
         anyWithin(Function.getBody(), [&](const Stmt &S) {
           const auto *Call = dyn_cast<CallExpr>(&S);
           return Call && !Call->getDirectCallee() &&
                  llvm::equal(Call->arguments(), Function.parameters(),
                              [](const Expr *Given, const ParmVarDecl *Own) {
                                return Given->getReferencedDeclOfCallee() ==
                                       Own;
                              });
         });
}

namespace {

class StorageNoter {
public:
  StorageNoter(const FunctionAnalysis &Function, SourceText &Source,
               StorageTable &Table)
      : Function(Function), Declaration(Function.Code->Function),
        Where(Function.Code->Where), Source(Source), Tell(Function, Source),
        Table(Table) {}

  void run() {
    for (const Event &E : Function.Events) {
      StorageFacts *Facts = factsOf(E.Cell);
      if (Facts && E.Kind == EventKind::Filled && E.Holds >= Content::Owned)
        LastFill[Facts] = std::max(LastFill[Facts], E.At);
      if (E.Kind == EventKind::Owns && !E.has(Event::OfHandle) &&
          Function.fact(E.At).Kind == Op::Acquire &&
          !Function.isCalleesOwn(E.At))
        Acquired.try_emplace(E.Cell, E.At);
      if (Facts && isRelease(E))
        ReleasedHere.insert(Facts);
      if (E.Kind == EventKind::ExitContent && E.Holds == Content::Stale)
        LeftStale.insert(E.Cell);
    }
    for (const Event &E : Function.Events)
      if (StorageFacts *Facts = factsOf(E.Cell))
        note(E, *Facts);
    for (CellId Id : Function.Code->Reached)
      if (Function.cell(Id).Origin || Where[Id].hasElements())
        if (StorageFacts *Facts = factsOf(Id))
          Facts->Flags |= StorageFacts::Moved;
    if (Function.isGivenUp())
      for (CellId Id = 0; Id != Where.size(); ++Id)
        if (StorageFacts *Facts =
                Function.cell(Id).Origin ? factsOf(Id) : nullptr)
          Facts->Flags |= StorageFacts::Moved | StorageFacts::FilledUnknown;
    notePassages(Function, [&](CellId Id) { return keyOfCell(Id); }, Table);
    if (const auto *Destructor = dyn_cast<CXXDestructorDecl>(&Declaration))
      noteTeardown(Destructor->getParent(),
                   keyOf(Destructor->getParent()->getLocation(), Source),
                   Function.isReached(Where.This), /*Shared=*/true);
  }

private:
  StorageFacts *factsOf(CellId Id) {
    const ValueDecl *D = Function.storageOf(Id);
    if (!D || isa<ParmVarDecl>(D) || Where[Id].View)
      return nullptr;
    const auto *Field = dyn_cast<FieldDecl>(D);
    if (!Field && (Function.cell(Id).Where != Home::External ||
                   D->getType()->isReferenceType() ||
                   (cast<VarDecl>(D)->hasLocalStorage() &&
                    elementType(D->getType()).isNull())))
      return nullptr;
    auto [Cached, IsNew] = Known.try_emplace(D);
    if (!IsNew)
      return Cached->second;
    if (Source.SM.isInSystemHeader(D->getLocation()))
      return nullptr;

    StorageFacts &Facts = Table.Storage[storageKey(*D, Source)];
    const auto *Var = dyn_cast<VarDecl>(D);
    const Decl *Home = Var && Var->getDefinition() ? Var->getDefinition() : D;
    Facts.Name = nameOf(D);
    Facts.Declared = Source.position(Home->getLocation());
    Facts.Owner = Field ? keyOf(Field->getParent()->getLocation(), Source)
                        : Facts.Declared.File;
    if (Field && isOpenToOthers(*Field))
      Facts.OpenClass = classNameOf(*Field->getParent());
    const bool IsLocal =
        Field ? Field->getParent()->getParentFunctionOrMethod() != nullptr
              : Var->hasLocalStorage();
    Facts.Flags |=
        flagIf(IsLocal, StorageFacts::Local) |
        flagIf(Field && !hasMethods(Field), StorageFacts::InStruct) |
        flagIf(isShared(*D), StorageFacts::Shared) |
        flagIf(Function.cell(Id).Kind == CellKind::Smart, StorageFacts::Smart);
    // A static local is made once, to be kept.
    if ((Var && Var->isStaticLocal()) || (Field && hasOtherName(*Field)))
      Facts.Flags |= StorageFacts::Moved;
    if (Function.cell(Id).Kind == CellKind::Scalar &&
        elementType(D->getType()).isNull()) {
      Facts.Flags |= flagIf(!hasMethods(Field), StorageFacts::Untyped);
      // What is read from a number or a void * is not followed.
      Facts.Flags |= flagIf(!isHandle(D->getType()), StorageFacts::Opaque);
    }
    if (IsLocal && nameOf(pointedInterface(elementType(D->getType()))) ==
                       "ID3D12CommandList")
      Facts.Flags |= StorageFacts::Batch;
    if (isApartFromDevice(pointedInterface(D->getType())))
      Facts.Flags |= StorageFacts::Slight;
    if (isRewritableType(D->getType()) &&
        D->getASTContext().getLangOpts().CPlusPlus)
      Facts.Flags |= StorageFacts::Rewritable;
    return Cached->second = &Facts;
  }

  /// Of what the function has found in the storage, or a callee has left there.
  bool isRelease(const Event &E) const {
    return E.Kind == EventKind::EntryReleased ||
           (E.Kind == EventKind::Consumed &&
            Function.fact(E.At).Kind == Op::Release);
  }

  std::string keyOfCell(CellId Id) {
    return factsOf(Id) ? storageKey(*Function.storageOf(Id), Source) : "";
  }

  std::string routeOf(const Event &E) const {
    return (resultKey(Declaration) + " " + calleeName(Function.siteOf(E.At).At))
        .str();
  }

  void note(const Event &E, StorageFacts &Facts) {
    switch (E.Kind) {
    case EventKind::Owns:
      if (!E.has(Event::OfHandle))
        Facts.Flags |= StorageFacts::Owns;
      return;
    case EventKind::Filled:
      return noteFill(E, Facts);
    case EventKind::Escaped:
      if (const auto Fill = Acquired.find(E.Cell);
          Fill != Acquired.end() && Fill->second < E.At) {
        Facts.FilledAndShown.push_back(Tell.origin(Fill->second));
        Facts.Routes.insert(routeOf(E));
      }
      return;
    case EventKind::LostExtra:
      Facts.Flags |= StorageFacts::FilledUnknown | StorageFacts::Pinned;
      return;
    case EventKind::EntryMoved:
      if (!Function.isCalleesOwn(E.At)) {
        Facts.Flags |= StorageFacts::Shown;
        Facts.Routes.insert(routeOf(E));
      }
      if (isNamedLikeTeardown(Declaration))
        noteTornDown(E, Facts);
      return;
    case EventKind::EntryReleased:
    case EventKind::Consumed:
      return isRelease(E) ? noteRelease(E, Facts) : void();
    case EventKind::EntryDropped:
      return noteDrop(E, Facts);
    default:
      return;
    }
  }

  /// Whether some path releases \p Id, later in the text than \p After.
  bool isReleased(CellId Id, FactId After) const {
    const FactGraph &Graph = Function.Code->Graph;
    return llvm::any_of(Function.Index.Touches[Id], [&](BlockId B) {
      return llvm::any_of(llvm::seq(Graph.Blocks[B].Begin, Graph.Blocks[B].End),
                          [&](FactId Each) {
                            return Each > After &&
                                   Graph.Facts[Each].Kind == Op::Release &&
                                   Graph.Facts[Each].Cell == Id;
                          });
    });
  }

  /// Whether the function goes on to say that the source of the copy \p Fill
  /// is spent: it changes that container, or sets a flag beside it.
  bool mayMove(const Event &Fill) const {
    const CellId Source = Fill.Other, Around = Where[Source].Parent;
    if (Function.cell(Source).Kind == CellKind::Smart)
      return false;
    const bool IsElement = Where[Source].How.Kind == Step::AnyIndex;
    return llvm::any_of(llvm::drop_begin(Function.Code->Graph.Facts, Fill.At),
                        [&](const Fact &F) {
                          if (IsElement)
                            return F.Kind == Op::Forget && F.Cell == Source &&
                                   calleeName(Function.Code->Sites[F.Site].At)
                                       .starts_with("pop");
                          return F.Kind == Op::Set &&
                                 Where[F.Cell].Parent == Around &&
                                 !Where[F.Cell].Type.isNull() &&
                                 (Where[F.Cell].Type->isBooleanType() ||
                                  Where[F.Cell].Type->isEnumeralType());
                        });
  }

  /// Whether \p Fill is a plain copy, in a function that does nothing to the
  /// count of either end, nor lets go of the source.
  bool leavesSourceAlone(const Event &Fill) const {
    const Fact &Copy = Function.fact(Fill.At);
    if (Copy.Kind != Op::Copy || Copy.Source != Fill.Other ||
        Function.cell(Copy.Source).Kind != CellKind::Pointer ||
        !Where[Copy.Source].How.Member)
      return false;
    const FactGraph &Graph = Function.Code->Graph;
    return llvm::none_of(Graph.Facts, [&](const Fact &F) {
      return F.Kind == Op::AddRef || F.Kind == Op::Release ||
             F.Kind == Op::Destroy || (F.Kind == Op::Call && &F > &Copy) ||
             (F.written() == Copy.Source && F.Kind != Op::Forget);
    });
  }

  void noteFill(const Event &E, StorageFacts &Facts) {
    const auto What = E.Holds;
    if (Function.isCalleesOwn(E.At) || What == Content::Null)
      return;
    if (const std::string From = E.Other == NoId ? "" : keyOfCell(E.Other);
        !From.empty() && What == Content::Unknown &&
        Function.fact(E.At).Kind == Op::Copy)
      Facts.TakesFrom.insert(From);
    if (What >= Content::Owned) {
      Facts.Filled.push_back(
          Function.fact(E.At).Kind == Op::Acquire
              ? Tell.origin(E.At)
              : Note{Tell.positionOf(E.At), "it is stored here"});
      const VarDecl *Root = Where[Where.rootOf(E.Cell)].Var;
      if (isa_and_nonnull<ParmVarDecl>(Root))
        Facts.LendsTo.insert(noteCallers(Declaration, Table));
      // A copy in such a struct is an answer, for a caller that cannot be
      // found.
      if (isUntypedArgument(Root) && Function.fact(E.At).Kind != Op::Acquire)
        Facts.Flags |= StorageFacts::Moved;
      if (const Fact &F = Function.fact(E.At); Facts.is(StorageFacts::Local) &&
                                               F.Kind == Op::Copy &&
                                               isReleased(F.Source, E.At))
        Facts.Flags |= StorageFacts::Batch;
      if (!Facts.is(StorageFacts::Local) && isReleased(E.Cell, E.At))
        Facts.Flags |= StorageFacts::Brief;
      Facts.Flags |= What == Content::OwnedHandle ? StorageFacts::Handle
                                                  : StorageFacts::Owns;
      if (calleeName(Function.siteOf(E.At).At) == "CreateSharedHandle")
        Facts.Flags |= StorageFacts::ForOthers;
    } else if (What == Content::Borrowed) {
      Facts.Flags |= StorageFacts::FilledFromSmart;
    } else if (keepsHooksArgument(E)) {
      Facts.Flags |= StorageFacts::FilledFromHook;
    } else if (const std::string From =
                   What == Content::Alias || leavesSourceAlone(E)
                       ? keyOfCell(E.Other)
                       : "";
               !From.empty() && !mayMove(E)) {
      Facts.BorrowsFrom.insert(From);
    } else {
      Facts.Flags |= StorageFacts::FilledUnknown;
      noteGiver(E.At, Facts);
    }
  }

  bool keepsHooksArgument(const Event &Fill) const {
    const Fact &Copy = Function.fact(Fill.At);
    return Copy.Kind == Op::Copy && !Copy.has(Fact::ByCallee) &&
           Function.cell(Copy.Source).Where == Home::Parameter &&
           isHook(Declaration) &&
           llvm::none_of(Function.Code->Graph.Facts, [&](const Fact &F) {
             return F.Kind == Op::AddRef ||
                    (F.Kind == Op::Copy && F.Cell == Copy.Source);
           });
  }

  void noteGiver(FactId Fill, StorageFacts &Facts) const {
    const Site &At = Function.siteOf(Fill);
    const auto *Call = dyn_cast_or_null<CallExpr>(At.At);
    // A result is as often a getter's.
    if (Function.fact(Fill).Kind != Op::Acquire || !Call ||
        !Call->getDirectCallee() || !isHResult(Call->getType()))
      return;
    Facts.FilledUnsure.push_back(Tell.origin(Fill));
    Facts.Givers.insert(resultKey(*Call->getDirectCallee()));
  }

  /// Whether an object that is no argument takes the place of the one that
  /// \p Release lets go of, on every path.
  bool isReplaced(const Event &Release) const {
    return !comesTo(
        Function.Code->Graph, Release.At,
        [](const Fact &F) { return F.Kind == Op::Exit; },
        [&](const Fact &F) {
          return F.Cell == Release.Cell &&
                 (F.Kind == Op::Acquire ||
                  (F.Kind == Op::Copy && Acquired.contains(F.Source)));
        });
  }

  void noteRelease(const Event &E, StorageFacts &Facts) {
    const Note At{Tell.positionOf(E.At), Declaration.getNameAsString()};
    if (!Function.isCalleesOwn(E.At) && !Facts.is(StorageFacts::Smart))
      (E.has(Event::ThroughAlias) && LeftStale.contains(E.Cell) &&
               !isNamedLikeTeardown(Declaration) &&
               Function.cell(E.Other).Where != Home::Temporary &&
               Where[E.Cell].How.Kind != Step::AnyIndex
           ? Facts.ReleasedByAlias
           : Facts.Released)
          .push_back(At);
    if (!Function.isCalleesOwn(E.At) && !Facts.is(StorageFacts::Emptied) &&
        !isReplaced(E))
      Facts.Flags |= StorageFacts::Emptied;
    if (LeftStale.contains(E.Cell) && !isa<CXXDestructorDecl>(Declaration))
      Facts.Flags |= StorageFacts::Dangles;
    if (LastFill.lookup(&Facts) > E.At && !isNamedLikeTeardown(Declaration) &&
        !Facts.is(StorageFacts::Local))
      return;
    noteTornDown(E, Facts);
  }

  void noteTornDown(const Event &E, StorageFacts &Facts) {
    Facts.Flags |= StorageFacts::TornDown;
    const auto *Field = dyn_cast<FieldDecl>(Function.storageOf(E.Cell));
    if (!Facts.is(StorageFacts::Smart))
      noteTeardown(Field ? Field->getParent() : nullptr, Facts.Owner,
                   Function.isReached(Where[E.Cell].Parent == Where.Globals
                                          ? E.Cell
                                          : Where[E.Cell].Parent),
                   Facts.is(StorageFacts::Shared));
  }

  void noteTeardown(const RecordDecl *Record, const std::string &Key,
                    bool ReachesUnseen, bool Shared) {
    OwnerFacts &Owner = Table.Owners[Key];
    const auto Any = [](const FunctionDecl &) { return true; };
    const bool HasUnseen = unseenMethod(Record, Any);
    // A destructor that releases nothing is the teardown only if nothing else
    // can be.
    if (ReleasedHere.empty() && HasUnseen)
      return;
    const bool IsSure =
        (!Shared && !HasUnseen) || isNamedLikeTeardown(Declaration);
    (IsSure ? Owner.Teardowns : Owner.Candidates)
        .push_back({Source.position(Declaration.getLocation()),
                    Declaration.getNameAsString()});
    if (!IsSure)
      return;
    Owner.Incomplete |= (ReachesUnseen && (Shared || HasUnseen)) ||
                        unseenMethod(Record, isNamedLikeTeardown);
  }

  /// Whether unseen code may change the cell of \p E in the text before it.
  bool leavesSight(FactId From, const Event &E) const {
    return llvm::any_of(llvm::seq(From, E.At), [&](FactId Id) {
      const Fact &F = Function.fact(Id);
      return (F.Kind == Op::Forget && F.Cell == E.Cell) ||
             (F.Kind == Op::Wait && F.has(Fact::Perhaps));
    });
  }

  /// An assertion that the pointer is null does not show that it may be live.
  bool isVisiblyLive(const Event &E) const {
    if (!E.has(Event::KnownLive))
      return false;
    // Unseen code may have another way to an owner of unknown origin.
    bool Exact = false;
    const bool IsAlone =
        Function.Code->Reached.empty() || Where.pathOf(E.Cell, Exact);
    for (BlockId B : Function.Index.Reads[E.Cell])
      for (FactId Id = Function.Code->Graph.Blocks[B].Begin;
           Id != Function.Code->Graph.Blocks[B].End; ++Id)
        if (const Fact &F = Function.fact(Id);
            Id < E.At && F.Cell == E.Cell &&
            (F.has(Fact::Dereferences) ||
             (F.Kind == Op::Assume && !Function.siteOf(Id).Loc.isMacroID())) &&
            (IsAlone || !leavesSight(Id, E)))
          return true;
    return false;
  }

  /// Whether a stored function is called in the text before \p At. It may be
  /// one that was put aside to do the releases.
  bool followsCallback(FactId At) const {
    return llvm::any_of(llvm::seq(At), [&](FactId Id) {
      const auto *Call =
          Function.fact(Id).Kind == Op::Call
              ? dyn_cast_or_null<CXXOperatorCallExpr>(Function.siteOf(Id).At)
              : nullptr;
      return Call && Call->getOperator() == OO_Call &&
             isStd(Call->getDirectCallee());
    });
  }

  void noteDrop(const Event &E, StorageFacts &Facts) {
    const bool Live = isVisiblyLive(E);
    const Fact &F = Function.fact(E.At);
    const bool Nulls = F.Kind == Op::Destroy || F.nulls();
    // What is cleared on the way to being filled, or beside its release, was
    // empty.
    const VarDecl *Root = Where[Where.rootOf(E.Cell)].Var;
    const bool OfLocalOwner =
        Root && Root->isLocalVarDecl() && Root != Function.storageOf(E.Cell) &&
        Root->getType()->isRecordType() && F.Kind == Op::Set;
    const bool Starts = isa<CXXConstructorDecl>(Declaration) || OfLocalOwner ||
                        LastFill.contains(&Facts) ||
                        (suggests(nameOf(&Declaration), Hint::Starts) &&
                         !isNamedLikeTeardown(Declaration));
    const bool Doubtful = !Nulls || Starts || ReleasedHere.contains(&Facts) ||
                          Function.isReached(E.Cell) || followsCallback(E.At);
    if (F.has(Fact::Implicit) || Function.isCalleesOwn(E.At) ||
        Function.Code->FirstGap.isValid() || Facts.is(StorageFacts::Smart) ||
        (Doubtful && !Live))
      return;
    const bool Sure = Live || !ReleasedHere.empty();
    (Sure ? Facts.Dropped : Facts.Nulled)
        .push_back({Tell.positionOf(E.At), F.Kind == Op::Destroy
                                               ? "is discarded"
                                           : Nulls ? "is set to null"
                                                   : "is overwritten"});
  }

  const FunctionAnalysis &Function;
  const FunctionDecl &Declaration;
  const Places &Where;
  SourceText &Source;
  const Story Tell;
  StorageTable &Table;
  llvm::DenseMap<const ValueDecl *, StorageFacts *> Known;
  llvm::DenseMap<const StorageFacts *, FactId> LastFill;
  llvm::DenseSet<const StorageFacts *> ReleasedHere;
  llvm::DenseSet<CellId> LeftStale;
  llvm::DenseMap<CellId, FactId> Acquired;
};

} // namespace

void noteStorage(const FunctionAnalysis &Function, SourceText &Source,
                 StorageTable &Table) {
  StorageNoter(Function, Source, Table).run();
}

} // namespace clang::tidy::d3d12
