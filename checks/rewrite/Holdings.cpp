#include "checks/rewrite/Holdings.h"
#include "checks/facts/Paths.h"
#include "checks/model/Types.h"
#include "checks/rewrite/Clearings.h"
#include "checks/rewrite/Insertions.h"
#include "checks/rewrite/Syntax.h"
#include "checks/source/Search.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/Sequence.h"

namespace clang::tidy::d3d12 {

bool Holding::isLostBy(const Event &E) const {
  return E.Kind == EventKind::Lost && has(E.Cell) &&
         (&Storage == &Root || In.fact(E.At).endsMemory());
}

/// Whether \p Part, which names a variable or a part of it, is only tested,
/// measured, cleared or assigned to.
static bool keepsToItself(const Expr &Part, const Stmt &Whole,
                          const FunctionAnalysis &In, const UnitIndex &Index) {
  const Stmt *User = Index.parentOf(&Part);
  while (isa_and_nonnull<CastExpr, ParenExpr>(User) ||
         (isa_and_nonnull<UnaryOperator>(User) &&
          cast<UnaryOperator>(User)->getOpcode() != UO_LNot))
    User = Index.parentOf(User);
  if (const auto *Binary = dyn_cast_or_null<BinaryOperator>(User))
    return Binary->isLogicalOp() || Binary->isComparisonOp() ||
           (Binary->getOpcode() == BO_Assign && Binary->getLHS() == &Part &&
            Binary == &Whole && Part.getType()->isPointerType());
  return User && (isa<UnaryOperator, UnaryExprOrTypeTraitExpr, IfStmt>(User) ||
                  clearedBy(*User, In.Code->Function.getASTContext()) ||
                  llvm::any_of(In.factsOf(User), [&](FactId Each) {
                    return In.fact(Each).Kind == Op::Destroy &&
                           !In.fact(Each).has(Fact::ByCallee);
                  }));
}

/// \p Name with the fields and elements that are selected from it.
static const Expr &withSelections(const Expr &Name, const UnitIndex &Index) {
  const Expr *Selected = &Name;
  for (const Stmt *Inner = &Name; const Stmt *Outer = Index.parentOf(Inner);
       Inner = Outer) {
    const auto *Member = dyn_cast<MemberExpr>(Outer);
    const auto *Element = dyn_cast<ArraySubscriptExpr>(Outer);
    if ((Member && isa<FieldDecl>(Member->getMemberDecl())) ||
        (Element && Element->getBase() == Inner))
      Selected = cast<Expr>(Outer);
    else if (!isa<ImplicitCastExpr, ParenExpr>(Outer))
      break;
  }
  return *Selected;
}

bool Holding::mayBeShared(FactId Loss, const UnitIndex &Index) const {
  if (&Storage == &Root)
    return false;
  const FactGraph &Graph = In.Code->Graph;
  const CellId Whole = In.Code->Where.bound(Root);
  auto MayPrecede = [&](const Stmt &S) {
    bool HasFacts = false;
    return anyWithin(
               &S,
               [&](const Stmt &Each) {
                 return llvm::any_of(In.factsOf(&Each), [&](FactId Id) {
                   HasFacts = true;
                   return comesTo(
                       Graph, Id,
                       [&](const Fact &F) { return &F == &In.fact(Loss); },
                       [&](const Fact &F) {
                         return F.Kind == Op::Declare && F.Cell == Whole;
                       });
                 });
               }) ||
           !HasFacts;
  };
  return anyWithin(In.Code->Function.getBody(), [&](const Stmt &S) {
    const auto *Name = dyn_cast<DeclRefExpr>(&S);
    if (!Name || Name->getDecl() != &Root)
      return false;
    const Expr &Part = withSelections(*Name, Index);
    if (&Part != Name && !withParts(Part.getType())
                              .contains(cast<FieldDecl>(Storage).getParent()))
      return false;
    const Stmt *Statement = &Part;
    while (
        isa_and_nonnull<Expr, DeclStmt, ReturnStmt>(Index.parentOf(Statement)))
      Statement = Index.parentOf(Statement);
    return !keepsToItself(Part, *Statement, In, Index) &&
           MayPrecede(*Statement);
  });
}

bool Holding::mayComeWithout(
    FactId At, llvm::function_ref<bool(const Fact &)> Wanted) const {
  const FactGraph &Graph = In.Code->Graph;
  const CellId Whole = In.Code->Where.bound(Root);
  return llvm::any_of(llvm::seq<FactId>(0, Graph.Facts.size()), [&](FactId Id) {
    return Graph.Facts[Id].written() == Whole &&
           comesTo(
               Graph, Id, [&](const Fact &F) { return &F == &In.fact(At); },
               Wanted);
  });
}

bool Holding::mayLackStruct(FactId At) const {
  const CellId Pointer = In.Code->Where.bound(Root);
  return mayComeWithout(At, [&](const Fact &F) {
    return (F.Kind == Op::Assume && F.Cell == Pointer &&
            !F.Value.contains(0)) ||
           (F.Kind == Op::Acquire && has(F.Cell));
  });
}

bool Holding::ownsOrIsUntouchedAt(FactId At) const {
  const FactGraph &Graph = In.Code->Graph;
  const Places &Where = In.Code->Where;
  const CellId Pointer = Where.bound(Root);
  auto Obscures = [&](const Fact &F) {
    if (has(F.Source) && (F.Kind == Op::Copy || F.Kind == Op::Stash))
      return !F.has(Fact::AsView) || !(In.cell(F.Cell).diesWithScope() ||
                                       Where.rootOf(F.Cell) == Pointer);
    if (F.Kind == Op::Acquire)
      return has(F.Cell) &&
             F.has(Fact::IsUnknown | Fact::IsBorrowed | Fact::IsDoubtful);
    return has(F.Cell) &&
           llvm::is_contained({Op::Forget, Op::Escape, Op::AddRef, Op::Release},
                              F.Kind);
  };
  return llvm::none_of(
      llvm::seq<FactId>(0, Graph.Facts.size()), [&](FactId Id) {
        const Fact &Start = Graph.Facts[Id];
        return Obscures(Start) &&
               comesTo(
                   Graph, Id, [&](const Fact &F) { return &F == &In.fact(At); },
                   [&](const Fact &F) {
                     return F.written() == Pointer ||
                            (Start.Kind == Op::Release && F.Kind == Op::Set &&
                             F.Cell == Start.Cell);
                   });
      });
}

static bool mayGiveObjects(const Expr *Initializer) {
  return anyWithin(Initializer,
                   llvm::IsaPred<DeclRefExpr, CallExpr, CXXThisExpr>);
}

/// Whether \p Value is a struct that nothing else knows, and that has no
/// arguments to hold.
static bool isNewStruct(const Expr &Value) {
  const Expr *Bare = Value.IgnoreParenCasts();
  if (const auto *New = dyn_cast<CXXNewExpr>(Bare))
    return !New->isArray() && !New->getNumPlacementArgs() &&
           !mayGiveObjects(New->getInitializer());
  return Bare->getType()->isVoidPointerType() &&
         calleeName(Bare).contains_insensitive("alloc") &&
         !calleeName(Bare).contains_insensitive("realloc");
}

/// Whether \p Holds is true of each value but null that the pointer \p Root
/// gets.
static bool getsOnly(const VarDecl &Root, const FunctionAnalysis &In,
                     llvm::function_ref<bool(const Expr &)> Holds) {
  auto Passes = [&](const Expr *Value) {
    return isNull(Value, Root.getASTContext()) || Holds(*Value);
  };
  return (!Root.hasInit() || Passes(Root.getInit())) &&
         In.cell(In.Code->Where.bound(Root)).ExposedFrom == NoId &&
         !anyWithin(In.Code->Function.getBody(), [&](const Stmt &S) {
           const auto *Assign = dyn_cast<BinaryOperator>(&S);
           const auto *Step = dyn_cast<UnaryOperator>(&S);
           const Expr *Target =
               Assign && Assign->isAssignmentOp()       ? Assign->getLHS()
               : Step && Step->isIncrementDecrementOp() ? Step->getSubExpr()
                                                        : nullptr;
           const auto *Name = dyn_cast_or_null<DeclRefExpr>(
               Target ? Target->IgnoreParens() : nullptr);
           return Name && Name->getDecl() == &Root &&
                  !(Assign && Assign->getOpcode() == BO_Assign &&
                    Passes(Assign->getRHS()));
         });
}

bool Holding::isMadeWithNull(const UnitIndex &Index) const {
  const Expr *Default = cast<FieldDecl>(Storage).getInClassInitializer();
  if (Default && !isNull(Default, Root.getASTContext()))
    return false;
  // For a local, the facts show what else a list has.
  auto Nulls = [&](const Expr *Init) {
    const auto *Construct = dyn_cast_or_null<CXXConstructExpr>(Init);
    return Construct
               ? !Construct->getNumArgs() &&
                     (Default || Construct->requiresZeroInitialization())
               : isa_and_nonnull<InitListExpr, ImplicitValueInitExpr>(Init);
  };
  if (!isAllocated())
    return Nulls(Root.getInit()) || isClearedAfterDeclaration(Root, Index);
  return getsOnly(Root, In, [&](const Expr &Value) {
    const auto *New = dyn_cast<CXXNewExpr>(Value.IgnoreParenCasts());
    return New ? Nulls(New->getInitializer())
               : calleeName(Value.IgnoreParenCasts()).contains("calloc") ||
                     isClearedAtOnce(Value, Index);
  });
}

/// Whether no code runs when a struct with \p Field is made or ends, and \p In
/// shows by naming it that it may.
static bool isPlainField(const FieldDecl &Field, const FunctionAnalysis &In) {
  const auto *Class = dyn_cast<CXXRecordDecl>(Field.getParent());
  return !Field.getParent()->isUnion() && !Field.getType()->isReferenceType() &&
         !mayGiveObjects(Field.getInClassInitializer()) &&
         !(Class && (hasOwnDestructor(typeOf(*Class)) ||
                     llvm::any_of(Class->ctors(),
                                  [](const auto *Each) {
                                    return Each->isUserProvided();
                                  }))) &&
         anyWithin(In.Code->Function.getBody(), [&](const Stmt &S) {
           return isa<MemberExpr>(S) &&
                  cast<MemberExpr>(S).getMemberDecl() == &Field;
         });
}

/// Sets the spelling of \p Own to that of \p Id. False if it has none.
static bool spellInto(Holding &Own, CellId Id) {
  const Places &Where = Own.In.Code->Where;
  const Place &Part = Where[Id];
  if (Part.How.Kind == Step::Root) {
    Own.Rest = nameOf(&Own.Root);
    return true;
  }
  if (!spellInto(Own, Part.Parent))
    return false;
  const Place &Whole = Where[Part.Parent];
  switch (Part.How.Kind) {
  case Step::Deref:
    return Whole.How.Kind == Step::Root && Own.isAllocated();
  case Step::Field: {
    // A class derived from the field's may have code of its own.
    const RecordDecl *Class =
        Whole.Type.isNull() ? nullptr : Whole.Type->getAsRecordDecl();
    Own.Rest += Whole.How.Kind == Step::Deref ? "->" : ".";
    Own.Rest += nameOf(Part.How.Member);
    return Part.How.Member->getIdentifier() &&
           declaresSameEntity(Class, Part.How.Member->getParent()) &&
           isPlainField(*Part.How.Member, Own.In);
  }
  case Step::Index:
    return fixedLength(Whole.Type) &&
           std::exchange(Own.Array, std::exchange(Own.Rest, "")).empty();
  default:
    return false;
  }
}

/// Whether a loop can go over all elements of \p Own, of which some may have no
/// cell.
static bool isForLoop(const Holding &Own) {
  return loopsOf(Own.Root.getASTContext()) != LoopKind::None &&
         (Own.isAllocated() || !mayGiveObjects(Own.Root.getInit()));
}

std::vector<Holding> holdingsOf(const VarDecl &Root, const ValueDecl &Storage,
                                const FunctionAnalysis &In) {
  const Places &Where = In.Code->Where;
  if (!Root.isLocalVarDecl() || Where.bound(Root) == NoId ||
      In.cell(Where.bound(Root)).Where != Home::Local ||
      (&Storage != &Root && mayNeedAnother(Storage.getType())))
    return {};
  std::vector<Holding> All;
  for (CellId Id = 0; Id != Where.size(); ++Id) {
    if (In.storageOf(Id) != &Storage || Where[Where.rootOf(Id)].Var != &Root ||
        Where[Id].Type.isNull() ||
        !(isInterfacePointer(Where[Id].Type) || isHandle(Where[Id].Type)))
      continue;
    Holding New{In, Root, Storage, {Id}};
    if (!spellInto(New, Id) || (!New.Array.empty() && !isForLoop(New)) ||
        (New.isAllocated() ? !getsOnly(Root, In, isNewStruct)
                           : In.cell(Id).Where != Home::Local))
      return {};
    const auto Known = llvm::find_if(All, [&](const Holding &Each) {
      return Each.Array == New.Array && Each.Rest == New.Rest;
    });
    if (Known == All.end())
      All.push_back(std::move(New));
    else
      Known->Cells.push_back(Id);
  }
  std::vector<Holding> Lost;
  for (const Holding &Each : All)
    if (llvm::any_of(In.Events,
                     [&](const Event &E) { return Each.isLostBy(E); }))
      Lost.push_back(Each);
  return Lost;
}

} // namespace clang::tidy::d3d12
