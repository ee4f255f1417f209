#include "checks/lifecycle/Loans.h"
#include "checks/lifecycle/Passages.h"
#include "checks/lifecycle/Refills.h"
#include "checks/model/SmartPointers.h"
#include "checks/model/Types.h"
#include "checks/source/Keys.h"
#include "checks/source/Search.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::d3d12 {

/// Whether \p Call writes a descriptor, which holds no reference, to its last
/// argument.
static bool makesDescriptor(const Stmt *Call) {
  const auto *Plain = dyn_cast_or_null<CallExpr>(Call);
  return Plain && Plain->getNumArgs() > 1 &&
         calleeName(Plain).ends_with("View") &&
         nameOf(Plain->getArg(Plain->getNumArgs() - 1)
                    ->getType()
                    ->getAsRecordDecl())
             .contains("CPU_DESCRIPTOR");
}

/// Whether \p Call writes a descriptor where the function's caller says.
static bool makesCallersDescriptor(const CallExpr &Call) {
  return makesDescriptor(&Call) &&
         anyWithin(Call.getArg(Call.getNumArgs() - 1), [](const Stmt &S) {
           const auto *Ref = dyn_cast<DeclRefExpr>(&S);
           return Ref && isa<ParmVarDecl>(Ref->getDecl()) &&
                  Ref->getType()->isRecordType();
         });
}

static bool storesArguments(const CallExpr &Call) {
  return isStd(Call.getDirectCallee()) &&
         containsAny(calleeName(&Call), {"push", "emplace", "insert", "make_"});
}

/// Whether the result of \p Call may be its \p Argument.
static bool mayReturn(const CallExpr &Call, const Expr &Argument) {
  const RecordDecl *Result = pointedInterface(Call.getType());
  return Result && isInterfacePointer(Argument.getType()) &&
         isOrDerives(pointedInterface(Argument.getType()),
                     [&](const RecordDecl &Each) {
                       return declaresSameEntity(&Each, Result);
                     });
}

/// What has \p Use as an argument, or calls a method on it.
static const Stmt *userOf(const Expr &Use, const UnitIndex &Index) {
  const Stmt *User = Index.parentOf(&Use);
  while (isa_and_nonnull<CastExpr, ParenExpr, MemberExpr>(User))
    User = Index.parentOf(User);
  return User;
}

/// Whether \p Use is an argument of a command, or gives a view of its object.
static bool isViewed(const Expr &Use, const UnitIndex &Index) {
  const Stmt *User = userOf(Use, Index);
  const auto *Call = dyn_cast_or_null<CallExpr>(User);
  const Decl *Method = Call ? Call->getCalleeDecl() : nullptr;
  return makesDescriptor(User) ||
         isOneOf(calleeName(User), {"GetGPUVirtualAddress", "GetBufferPointer",
                                    "Map", "CreateCommandList"}) ||
         (Method &&
          nameOf(dyn_cast<RecordDecl>(Method->getDeclContext()))
              .contains("GraphicsCommandList") &&
          !anyWithin(Call->getCallee(),
                     [&](const Stmt &S) { return &S == &Use; }));
}

/// Whether \p Use is a swap chain that may go to full screen, where it must not
/// be released.
static bool goesFullScreen(const Expr &Use, const UnitIndex &Index) {
  const Stmt *User = userOf(Use, Index);
  if (calleeName(User) != "SetFullscreenState")
    return false;
  const auto &Call = *cast<CallExpr>(User);
  bool IsOn = true;
  return Call.getNumArgs() < 2 || Call.isInstantiationDependent() ||
         !Call.getCalleeDecl() ||
         !Call.getArg(Call.getNumArgs() - 2)
              ->EvaluateAsBooleanCondition(
                  IsOn, Call.getCalleeDecl()->getASTContext()) ||
         IsOn;
}

namespace {

/// Follows a value through the locals of one function, with no regard to paths.
class Travel {
public:
  /// \p Start is a field, a global, or a call of a getter.
  Travel(const UnitIndex &Index, const Expr &Start)
      : Index(Index), Start(Start), Body(&Start) {
    while (Index.parentOf(Body))
      Body = Index.parentOf(Body);
  }

  bool leaves(const Expr &Value) {
    const Stmt *Parent = Index.parentOf(&Value);
    // A pointer that is returned as such is followed through its passage.
    if (isa_and_nonnull<ReturnStmt>(Parent))
      return !isInterfacePointer(Value.getType()) || ownerEndsHere();
    if (isa_and_nonnull<LambdaExpr>(Parent))
      return true;
    if (const auto *Statement = dyn_cast_or_null<DeclStmt>(Parent))
      return llvm::any_of(Statement->decls(), [&](const Decl *D) {
        const auto *Var = dyn_cast<VarDecl>(D);
        return Var && Var->getInit() == &Value && leavesThrough(Var);
      });
    const auto *Outer = dyn_cast_or_null<Expr>(Parent);
    // The arguments of a constructor that is not known.
    if (Outer && Outer->getType().isNull())
      return true;
    if (const auto *Call = dyn_cast_or_null<CallExpr>(Outer);
        Call && isInterfacePointer(Value.getType()) &&
        (canEndOwner(*Call) || makesCallersDescriptor(*Call) ||
         storesArguments(*Call)))
      return true;
    if (!Outer || Outer->getType()->isArithmeticType())
      return false;
    if (const auto *Assign = dyn_cast<BinaryOperator>(Outer))
      return Assign->getOpcode() == BO_Assign && Assign->getRHS() == &Value &&
             Assign->getLHS() != &Start &&
             !declaresSameEntity(Assign->getLHS()->getReferencedDeclOfCallee(),
                                 Start.getReferencedDeclOfCallee()) &&
             leavesThrough(rootOf(*Assign->getLHS()));
    // A description holds what it was made from.
    const bool Carries =
        isa<CastExpr, ParenExpr, FullExpr, ConditionalOperator, InitListExpr,
            MaterializeTemporaryExpr, CXXBindTemporaryExpr>(Outer) ||
        (isa<CXXConstructExpr>(Outer) && !isSmartPointer(Outer->getType())) ||
        (isa<CallExpr>(Outer) && (isApiStruct(Outer->getType()) ||
                                  mayReturn(*cast<CallExpr>(Outer), Value)));
    return Carries && leaves(*Outer);
  }

  /// Whether the local that Start is assigned from goes elsewhere too.
  bool giverLeaves() {
    const VarDecl *Giver = giver();
    return Giver && Followed.insert(Giver).second &&
           anyMention(*Giver, [&](const Expr &Use) { return leaves(Use); });
  }

  /// The user's functions that get \p Value as an argument or in one, also by
  /// way of a local.
  SmallVector<const FunctionDecl *, 1>
  takersOf(const Expr &Value, bool ThroughLocal = true) const {
    const Stmt *User = Index.parentOf(&Value);
    if (const auto *Read = dyn_cast_or_null<ImplicitCastExpr>(User);
        Value.isGLValue() &&
        (!Read || Read->getCastKind() != CK_LValueToRValue))
      return {};
    while (isa_and_nonnull<CastExpr, ParenExpr, ConditionalOperator,
                           InitListExpr, MaterializeTemporaryExpr>(User))
      User = Index.parentOf(User);
    SmallVector<const FunctionDecl *, 1> Found;
    if (const auto *Call = dyn_cast_or_null<CallExpr>(User)) {
      const FunctionDecl *Callee = Call->getDirectCallee();
      if (Callee &&
          !Callee->getASTContext().getSourceManager().isInSystemHeader(
              Callee->getLocation()))
        Found.push_back(Callee);
    } else if (const Decl *Local = ThroughLocal ? targetOf(User) : nullptr) {
      anyMention(*Local, [&](const Expr &Use) {
        Found.append(takersOf(Use, /*ThroughLocal=*/false));
        return false;
      });
    }
    return Found;
  }

  bool giverIsViewed() const {
    return giver() && anyMention(*giver(), [&](const Expr &Use) {
             return isViewed(Use, Index);
           });
  }

  /// Whether the owner is a temporary or a local, or is deleted in this
  /// function.
  bool ownerEndsHere() const {
    const Expr *Object = objectOf(&Start);
    while (isa_and_nonnull<MemberExpr>(Object) &&
           !Object->getType()->isPointerType())
      Object = objectOf(Object);
    if (!Object || isa<CXXThisExpr>(Object))
      return false;
    const auto *Var =
        dyn_cast_or_null<VarDecl>(Object->getReferencedDeclOfCallee());
    if (!Var)
      return Object->getType()->isRecordType() && !Object->isLValue();
    if (!Var->getType()->isPointerType())
      return Var->isLocalVarDecl() && Var->hasLocalStorage() &&
             Var->getType()->isRecordType();
    return Var->isLocalVarDecl() &&
           isa_and_nonnull<CXXNewExpr>(
               Var->getInit() ? Var->getInit()->IgnoreParenCasts() : nullptr) &&
           anyMention(*Var, [&](const Expr &Use) {
             return isa_and_nonnull<CXXDeleteExpr>(
                 Index.parentOf(Index.parentOf(&Use)));
           });
  }

  /// The field that is the owner, or has it as an element.
  const FieldDecl *owningField() const {
    const Expr *Object = objectOf(&Start);
    if (isa_and_nonnull<ArraySubscriptExpr>(Object))
      Object = cast<ArraySubscriptExpr>(Object)->getBase();
    const auto *Field = dyn_cast_or_null<FieldDecl>(
        Object ? Object->getReferencedDeclOfCallee() : nullptr);
    return Field && withoutBounds(Field->getType())->isRecordType() &&
                   !isSmartPointer(withoutBounds(Field->getType()))
               ? Field
               : nullptr;
  }

private:
  /// The variable that \p S declares or assigns to.
  static const Decl *targetOf(const Stmt *S) {
    if (const auto *Statement = dyn_cast_or_null<DeclStmt>(S))
      return *Statement->decl_begin();
    const auto *Assign = dyn_cast_or_null<BinaryOperator>(S);
    return Assign && Assign->isAssignmentOp() ? rootOf(*Assign->getLHS())
                                              : nullptr;
  }

  const VarDecl *giver() const {
    const auto *Assign =
        dyn_cast_or_null<BinaryOperator>(Index.parentOf(&Start));
    const VarDecl *Giver = Assign && Assign->getLHS() == &Start
                               ? rootOf(*Assign->getRHS())
                               : nullptr;
    return Giver && Giver->isLocalVarDecl() ? Giver : nullptr;
  }

  /// The variable that \p Place is a part of, if no pointer leads to it.
  static const VarDecl *rootOf(const Expr &Place) {
    const Expr *E = Place.IgnoreParenImpCasts();
    if (const auto *Member = dyn_cast<MemberExpr>(E))
      return Member->isArrow() ? nullptr : rootOf(*Member->getBase());
    if (const auto *Element = dyn_cast<ArraySubscriptExpr>(E))
      return Element->getBase()->IgnoreParenImpCasts()->getType()->isArrayType()
                 ? rootOf(*Element->getBase())
                 : nullptr;
    const auto *Ref = dyn_cast<DeclRefExpr>(E);
    return Ref ? dyn_cast<VarDecl>(Ref->getDecl()) : nullptr;
  }

  bool leavesThrough(const VarDecl *Var) {
    if (!Var || !Var->hasLocalStorage() ||
        (isa<ParmVarDecl>(Var) && Var->getType()->isReferenceType()))
      return true;
    return Followed.insert(Var).second &&
           (mayOutliveOwner(*Var) || isUsedAfterCall(*Var) ||
            anyMention(*Var, [&](const Expr &Use) { return leaves(Use); }));
  }

  /// The object that \p E gets a member of, through any smart pointer. That of
  /// a plain function is its first argument.
  static const Expr *objectOf(const Expr *E) {
    if (const auto *Call = dyn_cast<CXXMemberCallExpr>(E))
      E = Call->getImplicitObjectArgument();
    else if (const auto *Member = dyn_cast<MemberExpr>(E))
      E = Member->getBase();
    else if (const auto *Element = dyn_cast<ArraySubscriptExpr>(E))
      return objectOf(Element->getBase()->IgnoreParenImpCasts());
    else if (const auto *Plain = dyn_cast<CallExpr>(E);
             Plain && Plain->getNumArgs() && takesOwner(*Plain->getArg(0)))
      E = Plain->getArg(0);
    else
      return nullptr;
    E = E->IgnoreParenImpCasts();
    if (const auto *Unary = dyn_cast<UnaryOperator>(E))
      E = Unary->getSubExpr()->IgnoreParenImpCasts();
    const auto *Get = dyn_cast<CXXMemberCallExpr>(E);
    if (Get && isStd(Get->getMethodDecl()))
      return objectOf(Get);
    const auto *Arrow = dyn_cast<CXXOperatorCallExpr>(E);
    return Arrow ? Arrow->getArg(0)->IgnoreParenImpCasts() : E;
  }

  static bool takesOwner(const Expr &Argument) {
    const QualType Type = Argument.getType();
    return isHolderClass(Type->isPointerType() ? Type->getPointeeType() : Type);
  }

  /// The owner is a temporary, has a shorter scope, or is later named other
  /// than to get at a member.
  bool mayOutliveOwner(const VarDecl &Borrower) const {
    const Expr *Object = objectOf(&Start);
    if (!Object || isa<CXXThisExpr>(Object))
      return false;
    const Decl *Owner = Object->getReferencedDeclOfCallee();
    if (!Owner)
      return Object->getType()->isRecordType() && !Object->isLValue();
    const SourceManager &SM = Borrower.getASTContext().getSourceManager();
    const auto *Var = dyn_cast<VarDecl>(Owner);
    if (Var && Var->isLocalVarDecl() &&
        Index.parentOf(Index.Statements.lookup(Var)) !=
            Index.parentOf(Index.Statements.lookup(&Borrower)) &&
        SM.isBeforeInTranslationUnit(Borrower.getLocation(),
                                     Var->getLocation()))
      return true;
    return anyMention(*Owner, [&](const Expr &Use) {
      const Stmt *User = Index.parentOf(&Use);
      while (isa_and_nonnull<ImplicitCastExpr, ParenExpr>(User) ||
             (isa_and_nonnull<CXXOperatorCallExpr>(User) &&
              cast<CXXOperatorCallExpr>(User)->getOperator() == OO_Arrow))
        User = Index.parentOf(User);
      const auto *Member = dyn_cast_or_null<MemberExpr>(User);
      return SM.isBeforeInTranslationUnit(Start.getEndLoc(),
                                          Use.getBeginLoc()) &&
             (!Member || isStd(Member->getMemberDecl()));
    });
  }

  static bool mayEndOwner(const Stmt &S, const SourceManager &SM) {
    const auto *Call = dyn_cast<CallExpr>(&S);
    const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
    if (!Callee)
      return isa<CXXDeleteExpr>(S);
    if (!isStd(Callee))
      return !SM.isInSystemHeader(Callee->getLocation());
    return Callee->getOverloadedOperator() == OO_Equal ||
           containsAny(nameOf(Callee),
                       {"reset", "clear", "erase", "pop", "resize"});
  }

  /// Whether \p Call, which has the value as an argument, can also get at what
  /// holds the owner.
  bool canEndOwner(const CallExpr &Call) const {
    const Expr *Object = objectOf(&Start);
    const Decl *Owner = Object ? Object->getReferencedDeclOfCallee() : nullptr;
    const FunctionDecl *Callee = Call.getDirectCallee();
    if (!Object || !Callee ||
        !mayEndOwner(Call, Callee->getASTContext().getSourceManager()))
      return false;
    if (const auto *Method = dyn_cast<CXXMethodDecl>(Callee);
        isa<CXXMemberCallExpr>(Call) && Method &&
        (isa_and_nonnull<FieldDecl>(Owner) ||
         (isa<CXXThisExpr>(Object) && !Method->isConst())))
      return isa<CXXThisExpr>(objectOf(&Call));
    return Owner && llvm::any_of(Call.arguments(), [&](const Expr *Each) {
             const QualType Given = Each->getType()->isPointerType()
                                        ? Each->getType()->getPointeeType()
                                        : Each->getType();
             return !Given.isConstQualified() &&
                    Each->getReferencedDeclOfCallee() == Owner;
           });
  }

  /// The callee may be the one that lets go of the object.
  bool isUsedAfterCall(const VarDecl &Borrower) const {
    const SourceManager &SM = Borrower.getASTContext().getSourceManager();
    auto Precedes = [&](const Stmt &A, const Stmt &B) {
      return SM.isBeforeInTranslationUnit(SM.getFileLoc(A.getEndLoc()),
                                          SM.getFileLoc(B.getBeginLoc()));
    };
    const Stmt *First = nullptr;
    anyWithin(Body, [&](const Stmt &S) {
      if (mayEndOwner(S, SM) && Precedes(Start, S) &&
          (!First || Precedes(S, *First)))
        First = &S;
      return false;
    });
    return First && anyMention(Borrower, [&](const Expr &Use) {
             return Precedes(*First, Use);
           });
  }

  bool anyMention(const Decl &D,
                  llvm::function_ref<bool(const Expr &)> Holds) const {
    return anyWithin(Body, [&](const Stmt &S) {
      return isa<DeclRefExpr, MemberExpr>(S) &&
             cast<Expr>(S).getReferencedDeclOfCallee() == &D &&
             Holds(cast<Expr>(S));
    });
  }

  const UnitIndex &Index;
  const Expr &Start;
  const Stmt *Body;
  llvm::DenseSet<const VarDecl *> Followed;
};

} // namespace

/// The table has this entry if a teardown is called for the owner in a field.
static std::string tornDownKey(const std::string &Field) {
  return "teardown of " + Field;
}

/// The element that is taken of \p Use, if it is an array.
static const Expr &elementOf(const Expr &Use, const UnitIndex &Index) {
  const Stmt *Above = Index.parentOf(&Use);
  while (isa_and_nonnull<ImplicitCastExpr>(Above))
    Above = Index.parentOf(Above);
  return fixedLength(Use.getType()) &&
                 isa_and_nonnull<ArraySubscriptExpr, CXXOperatorCallExpr>(Above)
             ? elementOf(*cast<Expr>(Above), Index)
             : Use;
}

static bool endsWithFunction(const ValueDecl &Object) {
  const auto *Var = dyn_cast<VarDecl>(&Object);
  const auto *Function = dyn_cast<FunctionDecl>(Object.getDeclContext());
  return Var && Var->isLocalVarDecl() && Var->hasLocalStorage() && Function &&
         !nameOf(Function).ends_with_insensitive("main");
}

/// The types of the objects that end with a function other than `main`: locals,
/// what they are given by `new` and lose by `delete`, and temporaries.
static SmallVector<QualType> transientTypes(const UnitIndex &Index) {
  SmallVector<QualType> Types;
  for (const ValueDecl *Object : Index.ClassObjects)
    if (endsWithFunction(*Object))
      Types.push_back(Object->getType());
  for (const CXXDeleteExpr *Each : Index.Deletions)
    if (const auto *Var = dyn_cast_or_null<VarDecl>(
            Each->getArgument()->getReferencedDeclOfCallee());
        Var && endsWithFunction(*Var) && Var->getInit() &&
        isa<CXXNewExpr>(Var->getInit()->IgnoreParenCasts()))
      Types.push_back(Each->getDestroyedType());
  for (const Expr *E : Index.ClassExpressions)
    if (const Stmt *Above = Index.parentOf(E);
        isa<CXXTemporaryObjectExpr>(E) &&
        isa_and_nonnull<MaterializeTemporaryExpr, CXXBindTemporaryExpr>(Above))
      Types.push_back(E->getType());
  return Types;
}

void noteLoans(const UnitIndex &Index, SourceText &Source,
               StorageTable &Table) {
  auto Note = [&](const Expr &Value, const std::string &Key) {
    Travel Route(Index, Value);
    if (Route.leaves(Value) || Route.giverLeaves() ||
        goesFullScreen(Value, Index))
      Table.Storage[Key].Flags |= StorageFacts::Lent;
    if (isViewed(Value, Index) || Route.giverIsViewed())
      Table.Storage[Key].Flags |= StorageFacts::Viewed;
    for (const FunctionDecl *Taker : Route.takersOf(Value))
      Table.Storage[Key].GivenTo.insert(resultKey(*Taker));
    if (Route.ownerEndsHere())
      Table.Storage[Key].Flags |= StorageFacts::OfLocalOwner;
    if (const FieldDecl *Owner = Route.owningField())
      Table.Storage[Key].ReadFrom.insert(storageKey(*Owner, Source));
  };
  for (const auto &[D, Uses] : Index.References) {
    const std::string Key = isLasting(D) ? storageKey(*D, Source) : "";
    for (const Reference &Use : Uses)
      if (Use.In && !Key.empty())
        Note(elementOf(*Use.E, Index), Key);
  }
  noteOwnerCalls(Index, Source, Table);
  for (const RecordDecl *Class : withParts(transientTypes(Index)))
    for (const FieldDecl *Field : Class->fields())
      if (isRewritableType(Field->getType()) &&
          !Source.SM.isInSystemHeader(Field->getLocation()))
        Table.Storage[storageKey(*Field, Source)].Flags |=
            StorageFacts::Transient;
  for (const Expr *E : Index.ClassExpressions) {
    const auto *Call = dyn_cast<CallExpr>(E);
    const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
    if (!Callee || Source.SM.isInSystemHeader(Callee->getLocation()))
      continue;
    if (isInterfacePointer(E->getType()))
      Note(*E, resultKey(*Callee));
    else if (const FieldDecl *Owner = Travel(Index, *E).owningField();
             Owner && isNamedLikeTeardown(*Callee))
      Table.Storage[tornDownKey(storageKey(*Owner, Source))];
  }
}

void noteLoans(const FunctionAnalysis &Function, SourceText &Source,
               StorageTable &Table) {
  auto Mark = [&](CellId Id, StorageFacts::Flag Flag) {
    if (const ValueDecl *D = Function.storageOf(Id); isLasting(D))
      Table.Storage[storageKey(*D, Source)].Flags |= Flag;
  };
  const Places &Where = Function.Code->Where;
  // What is done with a local counts for the storage that it goes to.
  std::multimap<CellId, CellId> Takers;
  for (const Fact &F : Function.Code->Graph.Facts)
    if (F.Kind == Op::Copy && !F.has(Fact::AsView) &&
        Function.cell(F.Source).diesWithScope())
      Takers.emplace(F.Source, F.Cell);
  auto MarkAll = [&](CellId Id, StorageFacts::Flag Flag) {
    Mark(Id, Flag);
    for (const auto &Each : llvm::make_range(Takers.equal_range(Id)))
      Mark(Each.second, Flag);
  };
  for (const auto &[Id, F] : llvm::enumerate(Function.Code->Graph.Facts)) {
    const bool IsView = F.Kind == Op::Copy && F.has(Fact::AsView);
    if (F.Kind == Op::Acquire && F.has(Fact::ByCallee) &&
        Function.cell(F.Cell).GpuObject && !Function.isCalleesOwn(Id))
      MarkAll(F.Cell, StorageFacts::Needed);
    if (IsView || F.Kind == Op::Record)
      MarkAll(IsView ? F.Source : F.Cell, StorageFacts::Viewed);
    if (IsView && !Function.cell(F.Cell).diesWithScope() &&
        !Where[F.Cell].Type.isNull() && Where[F.Cell].Type->isPointerType())
      MarkAll(F.Source, StorageFacts::Mapped);
  }
  noteRefills(Function, Source, Table);
  llvm::DenseSet<CellId> Released;
  for (const Event &E : Function.Events) {
    // A view that is kept beside its object goes with their owner.
    if (E.Kind == EventKind::Loaned &&
        (E.Other == NoId || (Where.rootOf(E.Other) != Where.rootOf(E.Cell) &&
                             (Where[E.Other].Parent != Where.Globals ||
                              Where[E.Cell].Parent != Where.Globals))))
      Mark(E.Cell, StorageFacts::Lent);
    if (E.Kind != EventKind::EntryReleased || !Where[E.Cell].How.Member ||
        !isa<CXXDestructorDecl>(Function.Code->Function))
      continue;
    Released.insert(E.Cell);
    if (Where[E.Cell].How.Member->getDeclContext() ==
            Function.Code->Function.getDeclContext() &&
        Where.rootOf(E.Cell) == Where.This)
      Mark(E.Cell, StorageFacts::Destructed);
  }
  for (const Event &E : Function.Events)
    if (E.Kind == EventKind::ExitFate && Released.contains(E.Cell) &&
        !hasAny(E.Fates, Fate::Null | Fate::Released | Fate::Escaped))
      Mark(E.Cell, StorageFacts::Spared);
}

bool isLeftEmptyByDestructor(const StorageFacts &Facts) {
  return Facts.is(StorageFacts::Destructed) && !Facts.is(StorageFacts::Spared);
}

bool isSeenToLeak(const StorageTable &Table, const std::string &Key,
                  bool WholeProject) {
  const StorageFacts &Facts = Table.Storage.at(Key);
  std::vector<Finding> Faults;
  judgeStorage(Table, Key, WholeProject, Faults);
  return Facts.Released.empty() || !Facts.is(StorageFacts::TornDown) ||
         !Facts.Overruns.empty() || Facts.is(StorageFacts::Spared) ||
         llvm::any_of(Faults, [](const Finding &Each) {
           return Each.Which != Check::RawOwnership;
         });
}

bool mayLiveOnLeak(const StorageTable &Table, const std::string &Key,
                   bool WholeProject) {
  const auto Found = Table.Storage.find(Key);
  if (Found == Table.Storage.end())
    return false;
  const StorageFacts &Facts = Found->second;
  auto AnyHolder = [&](llvm::function_ref<bool(const StorageFacts &)> Holds) {
    return Holds(Facts) ||
           Table.anyBorrower(Facts, [&](const StorageFacts *Other) {
             return Other && Holds(*Other);
           });
  };
  auto IsLent = [&](const StorageFacts &Each) {
    const bool IsOtherStorage = &Each != &Facts && !Each.Declared.File.empty();
    // What other files do with a getter's result is not seen from this one.
    return IsOtherStorage ||
           Each.is(StorageFacts::Lent | StorageFacts::Blind |
                   flagIf(!WholeProject, StorageFacts::Shared)) ||
           (Each.is(StorageFacts::Viewed) && Facts.is(StorageFacts::Transient));
  };
  // Only a destructor is sure to be called when an owner ends.
  auto MaySkipTeardown = [&](const StorageFacts &Each) {
    return Each.is(StorageFacts::OfLocalOwner) ||
           llvm::any_of(Each.ReadFrom, [&](const std::string &Owner) {
             return !Table.Storage.count(tornDownKey(Owner));
           });
  };
  // The object that a refill would release has lived on its leak.
  if (Facts.isOverwritten() && (refillMayNeedOldObject(Table, Facts) ||
                                AnyHolder([&](const StorageFacts &Each) {
                                  return IsLent(Each) ||
                                         Each.is(StorageFacts::Viewed);
                                })))
    return true;
  return AnyHolder(IsLent) &&
         (isSeenToLeak(Table, Key, WholeProject) || !Facts.Nulled.empty() ||
          isFilledTwice(Table, Facts) ||
          (!Facts.is(StorageFacts::Local) && !isLeftEmptyByDestructor(Facts) &&
           AnyHolder(MaySkipTeardown)));
}

} // namespace clang::tidy::d3d12
