// What one file shows of the members that a teardown might release, and of the
// places where it could.

#include "checks/lifecycle/Passages.h"
#include "checks/model/SmartPointers.h"
#include "checks/model/Types.h"
#include "checks/report/Story.h"
#include "checks/rewrite/Occasions.h"
#include "checks/rewrite/Overwrites.h"
#include "checks/rewrite/Starts.h"
#include "checks/rewrite/Teardowns.h"
#include "checks/rewrite/Vacancies.h"
#include "checks/source/Search.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::d3d12 {

/// The type of \p D, or of its elements.
static QualType heldBy(const ValueDecl &D) {
  return fixedLength(D.getType()) ? elementType(D.getType()) : D.getType();
}

static bool isMember(const ValueDecl *D) {
  const auto *Var = dyn_cast_or_null<VarDecl>(D);
  return (Var ? Var->isFileVarDecl() : isa_and_nonnull<FieldDecl>(D)) &&
         (isInterfacePointer(heldBy(*D)) || isHandle(D->getType())) &&
         !heldBy(*D).isConstQualified();
}

/// Whether \p S declares an object that runs the user's code at its end.
static bool declaresGuard(const Stmt *S) {
  const auto *Statement = dyn_cast<DeclStmt>(S);
  return Statement && llvm::any_of(Statement->decls(), [](const Decl *D) {
           const auto *Var = dyn_cast<VarDecl>(D);
           return Var &&
                  !isQuietToDestroy(Var->getType().getNonReferenceType());
         });
}

/// The pointer that \p S deletes, or frees as raw memory.
static const Expr *freedBy(const Stmt &S) {
  if (const auto *Deletion = dyn_cast<CXXDeleteExpr>(&S))
    return Deletion->getArgument();
  const auto *Call = dyn_cast<CallExpr>(&S);
  return calleeName(Call).ends_with("free") && Call->getNumArgs() == 1 &&
                 Call->getArg(0)->getType()->isVoidPointerType()
             ? Call->getArg(0)
             : nullptr;
}

namespace {

class TeardownNoter {
public:
  TeardownNoter(UnitAnalysis &Unit, Hazards &Known)
      : Unit(Unit), Source(Unit.Source), Index(Unit.Index), Known(Known),
        Births(Index), When(Index, Source), Helpers(Unit) {}

  TeardownNotes run() {
    for (const auto &Entry : Index.References)
      noteMember(*Entry.first);
    for (const ValueDecl *D : Index.ClassObjects)
      noteMember(*D);
    for (const FunctionDecl *Function : Index.Functions)
      noteFunction(*Unit.analysisOf(*Function));
    Notes.Order = noteOrders(Index, Source);
    return std::move(Notes);
  }

private:
  std::string ownerOf(const Decl &Scope) const {
    if (isa<RecordDecl>(Scope))
      return keyOf(Scope.getLocation(), Source);
    const auto *Space = dyn_cast<NamedDecl>(&Scope);
    return Space ? Space->getQualifiedNameAsString() : "";
  }

  void refuse(TeardownNotes::Member &Own, const ValueDecl &D, Hazard What) {
    if (!Own.Refusal)
      Own.Refusal = refusal(What.Why, nameOf(&D), Source.position(What.Loc));
  }

  void noteSpent(TeardownNotes::Member &Own, const ValueDecl &D,
                 SourceLocation Loc) {
    if (!Own.Spent)
      Own.Spent = refusal(Reason::MayNotOwn, nameOf(&D), Source.position(Loc));
  }

  void noteMember(const ValueDecl &D) {
    if (!isMember(&D) || Source.SM.isInSystemHeader(D.getLocation()))
      return;
    const std::string Key = storageKey(D, Source);
    TeardownNotes::Member &Own = Notes.Members[Key];
    Members[&D] = &Own;
    Own.Owner = ownerOf(*cast<Decl>(D.getDeclContext()));
    Own.Spelling =
        isHandle(D.getType()) ? "CloseHandle(%)" : plainRelease(heldBy(D));
    Own.IsOpen = isa<FieldDecl>(D) && isOpenToOthers(cast<FieldDecl>(D));
    Own.IsArray = fixedLength(D.getType()).has_value();
    if (const SourceLocation Loc = D.getLocation();
        isa<VarDecl>(D) ||
        Source.mayLack(Loc, cast<Decl>(D.getDeclContext())->getEndLoc()))
      Own.BranchEnd = Source.around(Loc).branchEnd(Source.position(Loc).Offset);
    if (const std::optional<Hazard> Obstacle = Known.ofRelease(D))
      refuse(Own, D, *Obstacle);
    if (const auto *Class = dyn_cast<CXXRecordDecl>(D.getDeclContext())) {
      Own.AfterDestructor = destructorsOfParts(*Class);
      if (Class->getDestructor())
        Own.Destructor = resultKey(*Class->getDestructor());
    }
    const Start First = Births.of(D);
    Own.StartsNull |= First.IsNull;
    Own.MayBeCarved |= First.MayBeCarved;
    if (startsInvalid(D))
      Own.NoHandle = InvalidHandle;
    if (First.Unset.isValid())
      refuse(Own, D, {Reason::MayBeUnset, First.Unset});
  }

  TeardownNotes::Member *memberAt(const FunctionAnalysis &In, CellId Id) const {
    const ValueDecl *D = Id == NoId ? nullptr : In.storageOf(Id);
    return D ? Members.lookup(D->getCanonicalDecl()) : nullptr;
  }

  void noteFunction(const FunctionAnalysis &In) {
    const FunctionDecl &Function = In.Code->Function;
    const std::string Key = resultKey(Function);
    for (const Event &E : In.Events) {
      TeardownNotes::Member *Own = memberAt(In, E.Cell);
      if (!Own)
        continue;
      const ValueDecl &D = *In.storageOf(E.Cell);
      if (E.Kind == EventKind::Filled && E.Holds >= Content::Owned) {
        Own->Fillers.insert(Key);
        Own->HasOpenFiller |=
            !In.isCalleesOwn(E.At) && otherFilesMayCall(Function);
        if (!In.isCalleesOwn(E.At))
          Own->Occasions.insert({Key, When.of(E, In)});
      }
      if (E.Kind == EventKind::ExitContent && E.Holds == Content::Stale)
        noteSpent(*Own, D, Function.getLocation());
      if (E.Kind == EventKind::EntryDropped && !In.isCalleesOwn(E.At) &&
          !In.fact(E.At).has(Fact::Implicit) &&
          In.fact(E.At).Kind != Op::Destroy) {
        Position At = Story(In, Source).positionOf(E.At);
        if (const Stmt *Write = In.siteOf(E.At).At)
          At = std::max(At, Source.position(Write->getEndLoc()));
        const Edit Release =
            releaseBefore(E, In, Unit, Helpers).value_or(Edit{At});
        // It must fit on every path.
        if (!Own->Overwrites.try_emplace(At, Release).second &&
            Release.Text.empty())
          Own->Overwrites[At] = Release;
        if (!In.fact(E.At).nulls())
          Own->Refills.insert(At);
      }
      Own->LosesOwn |= E.Kind == EventKind::Lost;
    }
    for (const auto &[Id, F] : llvm::enumerate(In.Code->Graph.Facts)) {
      if (F.Kind == Op::Acquire && F.has(Fact::IsHandle) &&
          !makesPlainHandle(In.siteOf(Id).At))
        refuseHandles(In, In.siteOf(Id).Loc);
      TeardownNotes::Member *Own =
          F.Kind == Op::Release ? memberAt(In, F.Cell) : nullptr;
      if (!Own)
        continue;
      Own->MayDangle |= mayFindReleased(In, Id);
      // Neither shows in the table: the function may go on to end the owner,
      // or release only what it has filled itself.
      if (isNamedLikeTeardown(Function) || leavesDangling(In, Id, F.Cell))
        noteSpent(*Own, *In.storageOf(F.Cell), In.siteOf(Id).Loc);
    }
    if (isNamedLikeTeardown(Function) && !Function.isTemplated() &&
        !Function.isTemplateInstantiation() && In.Code->FirstGap.isInvalid())
      noteSlots(In);
  }

  void refuseHandles(const FunctionAnalysis &In, SourceLocation Loc) {
    for (CellId Id : In.Code->Written)
      if (TeardownNotes::Member *Own = memberAt(In, Id);
          Own && isHandle(In.storageOf(Id)->getType()))
        refuse(*Own, *In.storageOf(Id), {Reason::UnknownCloser, Loc});
  }

  bool namesMember(const Expr &E) const {
    const Decl *D = E.getReferencedDeclOfCallee();
    return D && Members.contains(D->getCanonicalDecl());
  }

  /// Whether \p S is a call that may need the members though it names none, as
  /// a wait for the GPU does. Another teardown may wait too, unless the release
  /// of \p Sibling shows that the GPU is done.
  bool mayNeedMembers(const Stmt &S, const ValueDecl &Sibling) const {
    const auto *Call = dyn_cast<CallExpr>(&S);
    const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
    if (!Call || calleeName(Call) == "Release" || isStd(Callee) ||
        (Callee && Callee->getBuiltinID()))
      return false;
    if (Callee && isNamedLikeTeardown(*Callee)) {
      const Contract *Does = Unit.contractOf(*Callee);
      return Does && !isGpuObject(pointedInterface(Sibling.getType())) &&
             llvm::any_of(Does->Gpu, [](GpuStep Steps) {
               return hasAny(Steps, GpuStep::Waited | GpuStep::MayHaveWaited);
             });
    }
    return isa<VarDecl>(Sibling) || isa<CXXMemberCallExpr>(Call) ||
           !Call->getNumArgs() ||
           llvm::any_of(Call->arguments(), [](const Expr *Argument) {
             return !isa<StringLiteral, IntegerLiteral>(
                 Argument->IgnoreParenImpCasts());
           });
  }

  bool testsOnly(const IfStmt &If, StringRef Pointer) const {
    const Expr *Test = If.getInit() ? nullptr : If.getCond();
    if (!Test)
      return false;
    if (const auto *Unequal =
            dyn_cast<BinaryOperator>(Test->IgnoreParenImpCasts());
        Unequal && Unequal->getOpcode() == BO_NE)
      Test = isNull(Unequal->getLHS(), Unit.Context) ? Unequal->getRHS()
                                                     : Unequal->getLHS();
    return Source.spelling(Test->IgnoreParenImpCasts()->getSourceRange()) ==
           Pointer;
  }

  /// The statement of a block that begins with \p Release, or with a mere test
  /// of \p Pointer. Any other condition may guard its owner.
  const Stmt *statementFor(const Stmt *Release, StringRef Pointer) const {
    const Stmt *Found = nullptr, *Inner = nullptr;
    for (const Stmt *S = Release; const Stmt *Parent = Index.parentOf(S);
         S = Parent) {
      const auto *If = dyn_cast<IfStmt>(Parent);
      if (If && If->getThen() == S && testsOnly(*If, Pointer)) {
        Inner = std::exchange(Found, nullptr);
        continue;
      }
      if (Found)
        break;
      if (isa<ParenExpr, CastExpr, FullExpr>(Parent) ||
          (!If && Parent->getBeginLoc().isMacroID() &&
           Parent->getEndLoc().isMacroID()))
        continue;
      if (!isa<CompoundStmt, LabelStmt, SwitchCase>(Parent))
        break;
      Found = S;
      if (Index.positionOf(S))
        break;
    }
    return Found ? Found : Inner;
  }

  void addSlot(TeardownNotes::Slot New, const Stmt &At,
               const FunctionDecl &Function) {
    if (!hasRoom(At, Unit))
      return;
    const Position Place = placeBefore(At, Source);
    const StringRef Before =
        anchorOf(At, Source).File->Text.take_front(Place.Offset);
    New.IsUnderComment =
        Before.substr(Before.rfind('\n') + 1).ltrim().starts_with("/");
    New.Function = resultKey(Function);
    New.IsOpen = otherFilesMayCall(Function);
    New.InDestructor =
        isa<CXXDestructorDecl>(Function) && New.Object.empty() && New.InClass;
    New.AlwaysRuns =
        Index.parentOf(&At) == Function.getBody() &&
        !anyWithin(Function.getBody(),
                   llvm::IsaPred<ReturnStmt, GotoStmt, CXXThrowExpr>);
    New.Loops = loopsOf(Unit.Context);
    New.Style = layoutAt(At, Unit);
    New.Style.IsTerse = isa<IfStmt>(At) && !At.getBeginLoc().isMacroID() &&
                        !Source.spelling(At.getSourceRange()).contains('\n');
    New.Nulling = nulling(Unit.Context);
    New.IsTight = Place.Offset == anchorOf(At, Source).Begin.Offset;
    for (const Decl *D : Function.decls())
      if (New.Object.empty())
        New.Hiding.emplace(nameOf(dyn_cast<NamedDecl>(D)));
    if (isa<CXXMethodDecl>(Function) && !New.InClass && New.Object.empty())
      isOrDerives(cast<CXXMethodDecl>(Function).getParent(),
                  [&](const RecordDecl &Class) {
                    for (const Decl *D : Class.decls())
                      if (ownerOf(Class) != New.Owner)
                        New.Hiding.emplace(nameOf(dyn_cast<NamedDecl>(D)));
                    return false;
                  });
    Notes.Slots.try_emplace(Place, std::move(New));
  }

  /// Whether the statements after \p At always free what \p Object, such as
  /// `self->`, is a part of.
  bool isFreedAfter(const Stmt &At, StringRef Object) const {
    const auto [Pointer, Rest] = Object.split("->");
    const auto *Block = dyn_cast<CompoundStmt>(Index.parentOf(&At));
    if (!Block || Pointer == Object || Rest.contains("->"))
      return false;
    for (const Stmt *Each :
         llvm::drop_begin(Block->body(), Index.positionOf(&At))) {
      if (const Expr *Freed = freedBy(*Each))
        if (Source.spelling(Freed->IgnoreParenCasts()->getSourceRange()) ==
            Pointer)
          return true;
      if (anyWithin(
              Each,
              llvm::IsaPred<ReturnStmt, GotoStmt, BreakStmt, ContinueStmt>))
        return false;
    }
    return false;
  }

  /// Whether an inactive block after \p At names the whole that \p Object, such
  /// as `self->`, is a part of.
  bool mayGoElsewhere(const Stmt &At, StringRef Object) const {
    const Position From = Source.position(At.getEndLoc());
    const FileText &File = Source.around(From.Loc);
    return llvm::any_of(
        File.occurrences(
            Object.split("->").first, From.Offset,
            Source.position(reachOf(At, Index).getEndLoc()).Offset),
        [&](unsigned Word) {
          return File.wordAt(Word + 1) != "->" && isInactive(File, Word, Index);
        });
  }

  void noteSlotBeside(const FunctionAnalysis &In, const Event &E) {
    const FunctionDecl &Function = In.Code->Function;
    const ValueDecl &Sibling = *In.storageOf(E.Cell);
    const Expr *Named = In.siteOf(E.At).Operand;
    Named = Named ? Named->IgnoreParenCasts() : nullptr;
    const std::optional<Span> Text =
        Named && namesMember(*Named) ? spanOf(Named, Source) : std::nullopt;
    const auto *Field = dyn_cast<FieldDecl>(&Sibling);
    if (!Text || !Text->text().ends_with(nameOf(&Sibling)) ||
        Named->HasSideEffects(Unit.Context) || (Field && Field->isMutable()) ||
        Named->getType().isConstQualified())
      return;
    const Stmt *At = statementFor(In.siteOf(E.At).At, Text->text());
    if (!At || isa<CompoundStmt>(At))
      return;
    const Position End = Source.position(At->getEndLoc());
    if (anyWithin(&reachOf(*At, Index), [&](const Stmt &S) {
          return isa<CallExpr>(S) && End < Source.position(S.getEndLoc()) &&
                 mayNeedMembers(S, Sibling);
        }))
      return;
    TeardownNotes::Slot New;
    New.Owner = memberAt(In, E.Cell)->Owner;
    New.Sibling = storageKey(Sibling, Source);
    New.InClass = Field && Function.getDeclContext() == Field->getParent();
    New.Object = Text->text().drop_back(nameOf(&Sibling).size());
    if (mayGoElsewhere(*At, New.Object))
      return;
    New.FreesOwner = isFreedAfter(*At, New.Object);
    if (!isHandle(Sibling.getType()))
      New.CheckedRelease = checkedRelease(In, E.At, Source);
    addSlot(std::move(New), *At, Function);
  }

  void noteSlots(const FunctionAnalysis &In) {
    // Of a long teardown, the last few releases are enough.
    constexpr size_t MaxSlots = 16;
    std::map<FactId, const Event *> Releases;
    for (const Event &E : In.Events)
      if (E.Kind == EventKind::EntryReleased && memberAt(In, E.Cell) &&
          !In.isCalleesOwn(E.At))
        Releases.try_emplace(E.At, &E);
    while (Releases.size() > MaxSlots)
      Releases.erase(Releases.begin());
    for (const Event *E : llvm::make_second_range(Releases))
      noteSlotBeside(In, *E);

    const auto *Destructor = dyn_cast<CXXDestructorDecl>(&In.Code->Function);
    const Stmt *Body = Destructor ? Destructor->getBody() : nullptr;
    if (!isa_and_nonnull<CompoundStmt>(Body) ||
        anyWithin(Body, llvm::IsaPred<ReturnStmt>) ||
        llvm::any_of(Body->children(), declaresGuard))
      return;
    TeardownNotes::Slot New;
    New.Owner = ownerOf(*Destructor->getParent());
    New.InClass = true;
    addSlot(std::move(New), *Body, *Destructor);
  }

  UnitAnalysis &Unit;
  SourceText &Source;
  const UnitIndex &Index;
  Hazards &Known;
  const Starts Births;
  Occasions When;
  ReleaseHelpers Helpers;
  TeardownNotes Notes;
  llvm::DenseMap<const Decl *, TeardownNotes::Member *> Members;
};

} // namespace

TeardownNotes noteTeardowns(UnitAnalysis &Unit, Hazards &Known) {
  return TeardownNoter(Unit, Known).run();
}

} // namespace clang::tidy::d3d12
