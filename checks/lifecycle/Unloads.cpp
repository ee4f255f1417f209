#include "checks/lifecycle/Unloads.h"
#include "checks/lifecycle/Loans.h"
#include "checks/model/Api.h"
#include "checks/model/SmartPointers.h"
#include "checks/model/Types.h"
#include "checks/source/Search.h"
#include "clang/AST/DeclTemplate.h"

namespace clang::tidy::d3d12 {

/// The table has this entry if any function unloads a library. Its GivenTo has
/// their names.
static constexpr const char *AnyUnload = "an unload";

bool unloadsLibrary(const FunctionDecl *Function) {
  return Function && !isa<CXXMethodDecl>(Function) &&
         apiRole(nameOf(Function), /*IsMethod=*/false) == ApiRole::Unloads;
}

namespace {

/// One call that unloads a library.
class UnloadNoter {
public:
  UnloadNoter(const FunctionDecl &Function, const Stmt &Call,
              const UnitIndex &Index, SourceText &Source, StorageTable &Table)
      : Function(Function), Index(Index), Source(Source), Table(Table),
        Start(Source.position(Function.getBeginLoc())),
        At(Source.position(Call.getBeginLoc())) {}

  void run() {
    if (const auto *Method = dyn_cast<CXXMethodDecl>(&Function))
      mark(typeOf(*Method->getParent()), /*IsPart=*/false);
    for (const Decl *D : Function.decls())
      if (const auto *Var = dyn_cast<VarDecl>(D); Var && isInScope(*Var)) {
        const QualType Pointee = Var->getType()->getPointeeType();
        mark(Pointee.isNull() ? Var->getType() : Pointee, /*IsPart=*/false);
      }
  }

private:
  bool isInScope(const VarDecl &Var) const {
    const Stmt *Scope = Index.parentOf(Index.Statements.lookup(&Var));
    return !Scope || (Source.position(Var.getLocation()) < At &&
                      At < Source.position(Scope->getEndLoc()));
  }

  bool isReleasedBefore(const StorageFacts &Facts) const {
    return llvm::any_of(Facts.Released, [&](const Note &Release) {
      return Start < Release.Where && Release.Where < At;
    });
  }

  /// A release of an element, or of a part's field, may leave others full.
  void mark(QualType Type, bool IsPart) {
    const RecordDecl *Record = withoutBounds(Type)->getAsRecordDecl();
    if (!Record || isSmartPointer(withoutBounds(Type)) ||
        !Seen.insert(Record).second)
      return;
    if (const auto *Template =
            dyn_cast<ClassTemplateSpecializationDecl>(Record);
        Template && isStd(Template)) {
      for (const TemplateArgument &Each : Template->getTemplateArgs().asArray())
        if (Each.getKind() == TemplateArgument::Type)
          mark(Each.getAsType(), /*IsPart=*/true);
      return;
    }
    isOrDerives(Record, [&](const RecordDecl &Class) {
      for (const FieldDecl *Field : Class.fields())
        markField(*Field, IsPart || Type->isArrayType());
      return false;
    });
  }

  void markField(const FieldDecl &Field, bool IsPart) {
    if (!isRewritableType(Field.getType()))
      return mark(Field.getType(), /*IsPart=*/true);
    StorageFacts &Facts = Table.Storage[storageKey(Field, Source)];
    if (IsPart || fixedLength(Field.getType()) || !isReleasedBefore(Facts))
      Facts.Flags |= StorageFacts::NearUnload;
  }

  const FunctionDecl &Function;
  const UnitIndex &Index;
  SourceText &Source;
  StorageTable &Table;
  const Position Start, At;
  llvm::DenseSet<const RecordDecl *> Seen;
};

} // namespace

void noteUnloads(const UnitIndex &Index, SourceText &Source,
                 StorageTable &Table) {
  if (llvm::none_of(Index.Called, unloadsLibrary))
    return;
  Table.Storage[AnyUnload];
  for (const FunctionDecl *Function : Index.Definitions)
    anyWithin(Function->getBody(), [&](const Stmt &S) {
      if (const auto *Call = dyn_cast<CallExpr>(&S);
          Call && unloadsLibrary(Call->getDirectCallee())) {
        Table.Storage[AnyUnload].GivenTo.insert(Function->getNameAsString());
        UnloadNoter(*Function, S, Index, Source, Table).run();
      }
      return false;
    });
}

bool mayBeRefilledAfterUnload(const StorageTable &Table,
                              const StorageFacts &Facts) {
  const auto Unloads = Table.Storage.find(AnyUnload);
  return Facts.isOverwritten() && Unloads != Table.Storage.end() &&
         llvm::any_of(Unloads->second.GivenTo, [&](const std::string &Name) {
           return llvm::none_of(Facts.Released, [&](const Note &Release) {
             return Release.Text == Name;
           });
         });
}

bool mayOutliveLibrary(const StorageTable &Table, const std::string &Key,
                       bool WholeProject) {
  const auto Found = Table.Storage.find(Key);
  if (Found != Table.Storage.end() &&
      mayBeRefilledAfterUnload(Table, Found->second))
    return true;
  if (Found == Table.Storage.end() || !Table.Storage.count(AnyUnload) ||
      Found->second.is(StorageFacts::Local) ||
      isLeftEmptyByDestructor(Found->second))
    return false;
  return Found->second.is(StorageFacts::NearUnload) ||
         isSeenToLeak(Table, Key, WholeProject);
}

} // namespace clang::tidy::d3d12
