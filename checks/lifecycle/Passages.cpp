#include "checks/lifecycle/Passages.h"
#include "checks/model/Types.h"
#include "clang/AST/ASTLambda.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/Sequence.h"

namespace clang::tidy::d3d12 {

static bool isVirtual(const FunctionDecl &Function) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  return Method && Method->isVirtual();
}

/// Overloads share a passage, and so do all virtual methods of one name.
static std::string passageKey(const FunctionDecl &Function,
                              std::optional<unsigned> Argument) {
  return (Argument ? "argument " + std::to_string(*Argument) : "result") +
         " of " +
         (isVirtual(Function) ? "virtual " + Function.getNameAsString()
                              : Function.getQualifiedNameAsString());
}

bool otherFilesMayCall(const FunctionDecl &Function) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  if (!Method)
    return Function.isExternallyVisible();
  return !Function.getASTContext().getSourceManager().isInMainFile(
             Function.getCanonicalDecl()->getLocation()) ||
         llvm::any_of(Method->overridden_methods(), [](const auto *Base) {
           return otherFilesMayCall(*Base);
         });
}

namespace {

class PassageNoter {
public:
  PassageNoter(const FunctionAnalysis &Function,
               llvm::function_ref<std::string(CellId)> KeyOf,
               StorageTable &Table)
      : Function(Function), Declaration(Function.Code->Function),
        Where(Function.Code->Where), KeyOf(KeyOf), Table(Table) {}

  void run() {
    for (const Event &E : Function.Events)
      if (E.Kind == EventKind::Consumed || E.Kind == EventKind::EntryReleased ||
          E.Kind == EventKind::EntryMoved)
        noteEnd(E.Origin);
      else if (E.Kind == EventKind::AlsoStored)
        noteStore(E.Cell, E.At, E.has(Event::JustFilled));
      else if (E.Kind == EventKind::Filled && E.Holds != Content::Null &&
               E.Holds < Content::Owned && passageOf(E.Origin))
        noteStore(E.Origin, E.At, /*AtCreation=*/false);
    for (CellId Id : Function.Code->Reached)
      if (Where[Id].hasElements())
        noteEnd(Id);
    for (CellId Id = 0; Function.isGivenUp() && Id != Where.size(); ++Id)
      if (Function.cell(Id).Origin)
        noteEnd(Id);

    for (const Fact &F : Function.Code->Graph.Facts)
      if (F.Kind == Op::Copy && !F.has(Fact::AsView) &&
          Function.cell(F.Cell).diesWithScope())
        CopiedFrom[F.Cell].push_back(F.Source);
    for (const Passing &Each : Function.Code->Passings)
      notePassing(Each);
    noteUnfollowedReleases();
  }

private:
  /// The parameter that \p Id is, points to or is an element of.
  const ParmVarDecl *parameterOf(CellId Id) const {
    while (Where[Id].How.Kind != Step::Root && !Where[Id].How.Member)
      Id = Where[Id].Parent;
    const auto *Parameter = dyn_cast_or_null<ParmVarDecl>(Where[Id].Var);
    return Parameter && Parameter->getDeclContext() == &Declaration ? Parameter
                                                                    : nullptr;
  }

  /// The passage that \p Id came out of, if any.
  StorageFacts *passageOf(CellId Id) {
    if (const FunctionDecl *Callee = Function.Code->Results.lookup(Id))
      return &Table.Storage[passageKey(*Callee, std::nullopt)];
    const ParmVarDecl *Parameter = parameterOf(Id);
    return Parameter ? &Table.Storage[passageKey(
                           Declaration, Parameter->getFunctionScopeIndex())]
                     : nullptr;
  }

  /// A caller learns more from a contract: on which paths it happens.
  bool isInContract(CellId Id) const {
    return parameterOf(Id) && !isVirtual(Declaration) &&
           !Where[Id].hasElements() && Where[Id].How.Kind != Step::Index &&
           Where[Id].How.Kind != Step::AnyIndex;
  }

  std::string ownResult() {
    std::string Key = passageKey(Declaration, std::nullopt);
    StorageFacts &Result = Table.Storage[Key];
    Result.Name = nameOf(&Declaration);
    Result.Flags |=
        flagIf(otherFilesMayCall(Declaration), StorageFacts::Shared) |
        flagIf(isLambdaCallOperator(&Declaration), StorageFacts::Blind);
    return Key;
  }

  std::string blindPassage() {
    constexpr const char *Key = "out of sight";
    Table.Storage[Key].Flags |= StorageFacts::Blind;
    return Key;
  }

  std::string keyOf(const Passing &Each) {
    return !Each.Argument ? ownResult()
           : Each.Callee  ? passageKey(*Each.Callee, Each.Argument)
                          : blindPassage();
  }

  /// The storage or passage in which an object first appears as \p Id.
  StorageFacts *lenderOf(CellId Id) {
    if (Function.cell(Id).Kind == CellKind::Smart)
      return nullptr;
    const std::string Key = KeyOf(Id);
    return Key.empty() ? passageOf(Id) : &Table.Storage[Key];
  }

  void noteEnd(CellId Id) {
    if (Function.cell(Id).Kind != CellKind::Smart && !isInContract(Id))
      if (StorageFacts *Passage = passageOf(Id))
        Passage->Flags |= StorageFacts::Moved;
  }

  void noteStore(CellId From, FactId At, bool AtCreation) {
    StorageFacts *Lender = From == NoId ? nullptr : lenderOf(From);
    if (!Lender || isInContract(From) || Function.isCalleesOwn(At))
      return;
    const CellId To = Function.fact(At).Cell;
    // Callers do not follow a pointer that is returned as something else.
    const std::string Key = To == Where.Result && Function.cell(To).Origin
                                ? ownResult()
                                : KeyOf(To);
    // Storage that gave every new object away would release none itself.
    Lender->LendsTo.insert(Key.empty() && AtCreation ? blindPassage() : Key);
  }

  /// On any path, and through any local copies and arrays.
  llvm::SetVector<CellId> sourcesOf(CellId Start) const {
    llvm::SetVector<CellId> Sources;
    Sources.insert(Start);
    for (size_t Index = 0; Index != Sources.size(); ++Index) {
      const CellId Id = Sources[Index];
      for (CellId Source : CopiedFrom.lookup(Id))
        Sources.insert(Source);
      if (Where[Id].hasElements())
        Sources.insert(Where[Id].Children.begin(), Where[Id].Children.end());
    }
    return Sources;
  }

  void notePassing(const Passing &Each) {
    for (const CellId Id : sourcesOf(Each.Cell))
      if (StorageFacts *Lender = lenderOf(Id))
        Lender->LendsTo.insert(Lender->is(StorageFacts::Opaque) ? ""
                                                                : keyOf(Each));
  }

  /// The solver does not know what a constructor has put in a local owner, and
  /// so cannot tell that a getter's result from there loses that reference.
  void noteUnfollowedReleases() {
    const std::vector<Fact> &Facts = Function.Code->Graph.Facts;
    llvm::DenseSet<CellId> Shared;
    for (const Fact &F : Facts)
      if (F.Kind == Op::AddRef && F.Cell != NoId)
        for (const CellId Source : sourcesOf(F.Cell))
          Shared.insert(Source);
    auto IsOfLocalOwner = [&](CellId Id) {
      return Where[Id].How.Member && !Shared.contains(Id) &&
             Function.cell(Where.rootOf(Id)).diesWithScope();
    };
    for (const Fact &F : Facts) {
      if (F.Kind != Op::Release || F.Cell == NoId)
        continue;
      for (const CellId Source : sourcesOf(F.Cell))
        if (Function.Code->Results.lookup(Source) &&
            llvm::any_of(CopiedFrom.lookup(Source), IsOfLocalOwner))
          noteEnd(Source);
    }
  }

  const FunctionAnalysis &Function;
  const FunctionDecl &Declaration;
  const Places &Where;
  llvm::function_ref<std::string(CellId)> KeyOf;
  StorageTable &Table;
  llvm::DenseMap<CellId, SmallVector<CellId, 2>> CopiedFrom;
};

} // namespace

void notePassages(const FunctionAnalysis &Function,
                  llvm::function_ref<std::string(CellId)> KeyOf,
                  StorageTable &Table) {
  PassageNoter(Function, KeyOf, Table).run();
}

std::string resultKey(const FunctionDecl &Function) {
  return passageKey(Function, std::nullopt);
}

/// The passage that is Called if code outside \p Function's class calls it.
static std::string callersKey(const FunctionDecl &Function) {
  return passageKey(Function, std::nullopt) + " to its callers";
}

std::string noteCallers(const FunctionDecl &Function, StorageTable &Table) {
  const bool IsPublic =
      Function.hasAttr<DLLExportAttr>() ||
      (otherFilesMayCall(Function) && !isVirtual(Function) &&
       Function.getAccess() != AS_private &&
       !Function.getASTContext().getSourceManager().isInMainFile(
           Function.getCanonicalDecl()->getLocation()));
  Table.Storage[callersKey(Function)].Flags |=
      flagIf(IsPublic, StorageFacts::Outside);
  return callersKey(Function);
}

/// The fields that \p E gives a way to without their names: by an offset, or as
/// the elements of an array.
static SmallVector<const FieldDecl *> fieldsReachedBy(const Expr &E) {
  SmallVector<const FieldDecl *> Fields;
  if (const auto *Offset = dyn_cast<OffsetOfExpr>(&E))
    for (const unsigned Index : llvm::seq(Offset->getNumComponents()))
      if (Offset->getComponent(Index).getKind() == OffsetOfNode::Field)
        Fields.push_back(Offset->getComponent(Index).getField());
  if (const RecordDecl *Class = castToArray(E))
    llvm::append_range(Fields, Class->fields());
  return Fields;
}

void noteAddresses(const UnitIndex &Index, SourceText &Source,
                   StorageTable &Table) {
  for (const auto &[D, Uses] : Index.References)
    // A pointer to a member, or the address of a global in the initializer of
    // another.
    if (llvm::any_of(Uses, [&,
                            IsField = isa<FieldDecl>(D)](const Reference &Use) {
          const auto *Cast = dyn_cast_or_null<CastExpr>(Index.parentOf(Use.E));
          const bool IsRead = Cast && Cast->getCastKind() == CK_LValueToRValue;
          return isa<DeclRefExpr>(Use.E) && (IsField || (!Use.In && !IsRead));
        }))
      Table.Storage[storageKey(*D, Source)].Flags |= StorageFacts::Moved;
  for (const Expr *E : Index.ClassExpressions)
    for (const FieldDecl *Field : fieldsReachedBy(*E))
      if (isRewritableType(Field->getType()))
        Table.Storage[storageKey(*Field, Source)].Flags |= StorageFacts::Moved;
  for (const FunctionDecl *Function : Index.CalledFromOutside) {
    const auto *Method = dyn_cast<CXXMethodDecl>(Function);
    const bool Concerns =
        (Method && (Method->isVirtual() ||
                    holdsInterfaces(typeOf(*Method->getParent())))) ||
        llvm::any_of(Function->parameters(), [](const ParmVarDecl *Each) {
          return holdsInterfaces(Each->getType()->getPointeeType());
        });
    // A library's own calls are not all of them.
    if (Concerns &&
        (Method || !Function->getMostRecentDecl()->hasAttr<DLLExportAttr>()))
      Table.Storage[callersKey(*Function)].Flags |= StorageFacts::Called;
  }
  for (const FunctionDecl *Function : Index.Addressed)
    if (Function->getReturnType()->isPointerType())
      Table.Storage[passageKey(*Function, std::nullopt)].Flags |=
          StorageFacts::Blind;
}

} // namespace clang::tidy::d3d12
