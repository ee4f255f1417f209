#include "checks/lifecycle/Refills.h"
#include "checks/facts/Paths.h"
#include "checks/lifecycle/Passages.h"
#include "checks/model/Names.h"
#include "checks/model/SmartPointers.h"
#include "checks/model/Types.h"
#include "checks/source/Loops.h"
#include "checks/source/Search.h"

namespace clang::tidy::d3d12 {

/// The names of `this`, in a constructor and elsewhere.
static constexpr StringRef NewOwner = "new", OwnOwner = "this";

/// The object of a method, or else the first argument, that can own references.
static const Expr *ownerOf(const CallExpr &Call) {
  SmallVector<const Expr *> Given(Call.arguments());
  if (const auto *Method = dyn_cast<CXXMemberCallExpr>(&Call))
    Given.insert(Given.begin(), Method->getImplicitObjectArgument());
  for (const Expr *Each : Given) {
    const QualType Type = Each->getType()->isPointerType()
                              ? Each->getType()->getPointeeType()
                              : Each->getType();
    if (Type.isConstQualified() || !isHolderClass(Type))
      continue;
    const auto *Arrow =
        dyn_cast<CXXOperatorCallExpr>(Each->IgnoreParenImpCasts());
    return Arrow && Arrow->getOperator() == OO_Arrow
               ? Arrow->getArg(0)
               : Each->IgnoreParenImpCasts();
  }
  return nullptr;
}

namespace {
/// A call for an owner, which is null for `this`.
struct OwnerCall {
  const CallExpr *Call;
  const Decl *Owner;
};
} // namespace

static SmallVector<OwnerCall> ownerCallsIn(const FunctionDecl &Caller) {
  SmallVector<OwnerCall> Calls;
  anyWithin(Caller.getBody(), [&](const Stmt &S) {
    const auto *Call = dyn_cast<CallExpr>(&S);
    const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
    const Expr *Owner = Callee && !isStd(Callee) ? ownerOf(*Call) : nullptr;
    if (Owner &&
        (Owner->getReferencedDeclOfCallee() || isa<CXXThisExpr>(Owner)))
      Calls.push_back({Call, Owner->getReferencedDeclOfCallee()});
    return false;
  });
  return Calls;
}

/// The loop that makes \p Own for the same owner, if any.
static const Stmt *repeaterOf(const OwnerCall &Own, const UnitIndex &Index,
                              const ASTContext &Context) {
  const Stmt *Loop = Own.Call;
  while (Loop && !isLoop(*Loop, Context))
    Loop = Index.parentOf(Loop);
  return Loop && !(Own.Owner && Context.getSourceManager().isPointWithin(
                                    Own.Owner->getLocation(),
                                    Loop->getBeginLoc(), Loop->getEndLoc()))
             ? Loop
             : nullptr;
}

/// The block that \p Call is in, or the branch that it is.
static const Stmt *blockOf(const Stmt *Call, const UnitIndex &Index) {
  while (isa<Expr>(Call) &&
         isa_and_nonnull<Expr, CompoundStmt>(Index.parentOf(Call)))
    Call = Index.parentOf(Call);
  return Call;
}

void noteOwnerCalls(const UnitIndex &Index, SourceText &Source,
                    StorageTable &Table) {
  for (const FunctionDecl *Caller : Index.Definitions) {
    SmallVector<OwnerCall> Calls, Teardowns;
    for (const OwnerCall &Each : ownerCallsIn(*Caller))
      (isNamedLikeTeardown(*Each.Call->getDirectCallee()) ? Teardowns : Calls)
          .push_back(Each);
    for (const OwnerCall &Own : Calls) {
      const Position At = Source.position(Own.Call->getExprLoc());
      const Stmt *Loop = repeaterOf(Own, Index, Caller->getASTContext());
      bool IsEmptied = false;
      for (const auto &[Teardown, Owner] : Teardowns) {
        if (Owner != Own.Owner)
          continue;
        const Stmt *Block = blockOf(Teardown, Index);
        IsEmptied |= Source.position(Teardown->getExprLoc()) < At &&
                     (Index.isWithin(Own.Call, Block) ||
                      !anyWithin(Block, llvm::IsaPred<ReturnStmt>));
        if (Index.isWithin(Teardown, Loop))
          Loop = nullptr;
      }
      if (IsEmptied)
        continue;
      const std::string Name =
          Own.Owner
              ? keyOf(Own.Owner->getLocation(), Source)
              : (isa<CXXConstructorDecl>(Caller) ? NewOwner : OwnOwner).str();
      auto &Known = Table.OwnerCalls[resultKey(*Own.Call->getDirectCallee())];
      Known[At] = Name;
      if (Loop)
        Known[Source.position(Own.Call->getRParenLoc())] = Name;
    }
  }
}

/// Whether \p Local has a reference of its own when \p Fill comes.
static bool ownsAt(const FunctionAnalysis &Function, const Decl *Local,
                   FactId Fill) {
  const FactGraph &Graph = Function.Code->Graph;
  auto Writes = [&](const Fact &F) {
    return F.written() != NoId && Function.storageOf(F.written()) == Local;
  };
  auto IsFill = [&](const Fact &F) { return &F == &Function.fact(Fill); };
  return llvm::any_of(Function.Events,
                      [&](const Event &E) {
                        return E.Kind == EventKind::Owns &&
                               Function.storageOf(E.Cell) == Local;
                      }) &&
         llvm::none_of(llvm::enumerate(Graph.Facts), [&](const auto &Each) {
           return Each.value().Kind == Op::Release &&
                  Function.storageOf(Each.value().Cell) == Local &&
                  comesTo(Graph, Each.index(), IsFill, Writes);
         });
}

/// The resource that \p Fill makes a counted view of, unless a smart pointer or
/// a local keeps that alive.
static const Expr *viewedBy(const FunctionAnalysis &Function, FactId Fill) {
  const auto *Call = dyn_cast_or_null<CallExpr>(Function.siteOf(Fill).At);
  if (!Call || Call->getNumArgs() < 3 || !calleeName(Call).ends_with("View"))
    return nullptr;
  const Expr *Resource =
      Call->getArg(Call->getNumArgs() - 3)->IgnoreParenCasts();
  if (const auto *Get = dyn_cast<CXXMemberCallExpr>(Resource);
      Get && isSmartPointer(Get->getImplicitObjectArgument()->getType()))
    return nullptr;
  const auto *Var =
      dyn_cast_or_null<VarDecl>(Resource->getReferencedDeclOfCallee());
  return isInterfacePointer(Resource->getType()) &&
                 !(Var && Var->isLocalVarDecl() && ownsAt(Function, Var, Fill))
             ? Resource
             : nullptr;
}

/// Whether a local has been given what \p Member holds, of any owner, by the
/// time of \p Drop, and is used after it.
static bool isStillBorrowed(const FunctionAnalysis &Function, const Event &Drop,
                            const ValueDecl *Member) {
  const FactGraph &Graph = Function.Code->Graph;
  return llvm::any_of(
      ArrayRef(Graph.Facts).take_front(Drop.At), [&](const Fact &Copy) {
        return Copy.Kind == Op::Copy &&
               Function.cell(Copy.Cell).Where == Home::Local &&
               Function.storageOf(Copy.Source) == Member &&
               llvm::any_of(llvm::drop_begin(Graph.Facts, Drop.At),
                            [&](const Fact &F) {
                              return F.Kind == Op::Use && F.Cell == Copy.Cell;
                            });
      });
}

/// Whether objects that the program only borrows may live on one of this type,
/// or work may be queued on it.
static bool isParent(QualType Type) {
  return containsAny(nameOf(pointedInterface(Type)),
                     {"Device", "SwapChain", "CommandQueue"});
}

void noteRefills(const FunctionAnalysis &Function, SourceText &Source,
                 StorageTable &Table) {
  // Such a function is called again and again, as that of an allocator is.
  const QualType Result = Function.Code->Function.getReturnType();
  const bool HandsOutViews =
      isApiStruct(Result) ||
      (Result->isPointerType() && !Result->getPointeeType()->isRecordType());
  for (const Event &E : Function.Events) {
    const bool Drops = E.Kind == EventKind::EntryDropped;
    if (!E.has(Event::Overwritten) || (!Drops && E.Kind != EventKind::Lost) ||
        !isLasting(Function.storageOf(E.Cell)))
      continue;
    StorageFacts &Facts =
        Table.Storage[storageKey(*Function.storageOf(E.Cell), Source)];
    if (!Drops || E.has(Event::KnownLive) || HandsOutViews)
      Facts.Flags |= StorageFacts::Refilled;
    if (Drops)
      Facts.OverwrittenBy.insert(resultKey(Function.Code->Function));
    if (const Expr *Resource = viewedBy(Function, E.At)) {
      const auto *Own =
          dyn_cast_or_null<ValueDecl>(Resource->getReferencedDeclOfCallee());
      Facts.ViewOf.insert(isLasting(Own) ? storageKey(*Own, Source) : "");
    }
    if (const ValueDecl *Member = Function.storageOf(E.Cell);
        Drops &&
        (isParent(Member->getType()) || isStillBorrowed(Function, E, Member)))
      Facts.Flags |= StorageFacts::Needed;
  }
}

bool refillMayNeedOldObject(const StorageTable &Table,
                            const StorageFacts &Facts) {
  auto LivesOnView = [&](const std::string &Key) {
    const auto Resource = Table.Storage.find(Key);
    return Resource == Table.Storage.end() ||
           !Resource->second.is(StorageFacts::Owns) ||
           Resource->second.is(StorageFacts::Dangles |
                               StorageFacts::FilledUnknown) ||
           Resource->second.Filled.empty();
  };
  return Facts.is(StorageFacts::Needed) ||
         llvm::any_of(Facts.GivenTo,
                      [&](const std::string &Function) {
                        return Facts.OverwrittenBy.count(Function);
                      }) ||
         llvm::any_of(Facts.ViewOf, LivesOnView);
}

bool isFilledTwice(const StorageTable &Table, const StorageFacts &Facts) {
  std::set<StringRef> Owners;
  for (const std::string &Filler : Facts.OverwrittenBy) {
    const auto Calls = Table.OwnerCalls.find(Filler);
    if (Calls == Table.OwnerCalls.end())
      continue;
    // Two fillers that are called on `this` may be one call, in two steps.
    Owners.erase(OwnOwner);
    for (const StringRef Each : llvm::make_second_range(Calls->second))
      if (Each == NewOwner ? Calls->second.size() > 1
                           : !Owners.insert(Each).second)
        return true;
  }
  return false;
}

} // namespace clang::tidy::d3d12
