// The steps of each function in one file.

#include "checks/contracts/Doubts.h"
#include "checks/lifecycle/Passages.h"
#include "checks/model/Types.h"
#include "checks/rewrite/Occasions.h"
#include "checks/rewrite/Orders.h"
#include "checks/rewrite/Syntax.h"
#include "checks/rewrite/Vacancies.h"
#include "checks/source/Search.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::d3d12 {
namespace {

/// The name for the functions that are stored straight in \p Holder, or else
/// for all others with these parameters.
std::string pointerKey(const Decl *Holder, QualType Pointer) {
  if (const auto *Field = dyn_cast_or_null<FieldDecl>(Holder))
    return Orders::Through + Field->getNameAsString();
  const auto *Prototype =
      (Pointer->isPointerType() ? Pointer->getPointeeType() : Pointer)
          ->getAs<FunctionProtoType>();
  return Orders::Through + (Prototype ? dispatchKey(nullptr, *Prototype) : "*");
}

/// Whether \p Call goes through a pointer or a std::function.
bool isIndirect(const CallExpr &Call) {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.getDirectCallee());
  return !Call.getDirectCallee() ||
         (isStd(Method) && Method->getOverloadedOperator() == OO_Call);
}

/// Notes the object that \p S reads a field of, calls a method on or passes
/// first.
void noteObject(const Stmt *S, const SourceText &Source, Orders::Step &To) {
  const auto *Call = dyn_cast<CallExpr>(S);
  if (isa<CXXConstructExpr>(S) || calleeName(S).starts_with("make_")) {
    To.Object = "a new one";
    return;
  }
  bool IsAlone = true;
  if (const auto *Method = dyn_cast<CXXMemberCallExpr>(S)) {
    S = Method->getImplicitObjectArgument();
  } else if (const auto *Member = dyn_cast<MemberExpr>(S)) {
    S = Member->getBase();
  } else if (Call && Call->getNumArgs()) {
    S = Call->getArg(0);
    IsAlone = Call->getNumArgs() == 1;
  }
  // Two elements are the same only if they are spelled alike.
  const auto *Whole = dyn_cast<Expr>(S);
  if (const auto *Address = dyn_cast<UnaryOperator>(S))
    Whole = Address->getSubExpr();
  if (Whole &&
      isa<ArraySubscriptExpr, CXXOperatorCallExpr>(
          Whole->IgnoreParenImpCasts()) &&
      Source.spelling(Whole->getSourceRange()).ends_with("]"))
    To.Object = Source.spelling(Whole->getSourceRange());
  const auto *D = dyn_cast_or_null<DeclaratorDecl>(
      isa<Expr>(S) ? cast<Expr>(S)->getReferencedDeclOfCallee() : nullptr);
  const QualType Type = D ? D->getType().getNonReferenceType() : QualType();
  if (!D ||
      !isHolderClass(Type->isPointerType() ? Type->getPointeeType() : Type))
    return;
  To.Object = nameOf(D);
  To.IsApart = IsAlone && isa<VarDecl>(D) &&
               cast<VarDecl>(D)->isLocalVarDecl() &&
               D->getType()->isRecordType();
}

/// The class whose objects a call of the standard library may make or destroy.
QualType managedBy(const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Callee);
  if (!isStd(Callee))
    return {};
  if (!Method)
    return nameOf(Callee).starts_with("make_") ? Call.getType() : QualType();
  return Method->getOverloadedOperator() == OO_Equal ||
                 containsAny(nameOf(Method), {"reset", "clear", "erase", "pop",
                                              "resize", "emplace"})
             ? typeOf(*Method->getParent())
             : QualType();
}

class OrderNoter {
public:
  OrderNoter(const UnitIndex &Index, SourceText &Source)
      : Index(Index), Source(Source), When(Index, Source) {}

  Orders run() {
    for (const FunctionDecl *Each : Index.Definitions)
      ByName[nameOf(Each)] = Each;
    for (const FunctionDecl *Function : Index.Definitions) {
      auto Note = [&](const Stmt &S) {
        note(S, Found[Function]);
        noteLifetimes(S, Found[Function]);
        noteStarts(S);
        return false;
      };
      if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Function))
        for (const CXXCtorInitializer *Init : Constructor->inits())
          if (Init->isWritten())
            anyWithin(Init->getInit(), Note);
      anyWithin(Function->getBody(), Note);
    }
    for (const FunctionDecl *Function : Index.Definitions)
      if (Orders::Body Steps = bodyOf(*Function); !Steps.empty()) {
        All.Bodies[resultKey(*Function)]
                  [Source.position(Function->getLocation())] = std::move(Steps);
        addUnnamedTarget(*Function);
      }
    for (const FunctionDecl *Function : Index.Addressed)
      if (!Stored.contains(Function))
        addTarget(*Function, nullptr);
    for (const ValueDecl *Each : Index.ClassObjects)
      if (const RecordDecl *Class =
              withoutBounds(Each->getType())->getAsRecordDecl();
          Class && isa<VarDecl>(Each) &&
          cast<VarDecl>(Each)->hasGlobalStorage())
        for (const std::string &Name :
             specialMembersOf(*Class, /*Constructs=*/false))
          All.Bodies[Orders::Later][Source.position(Each->getLocation())]
              .push_back({Name});
    return std::move(All);
  }

private:
  struct Mention {
    const Stmt *S;
    /// Null for a call through a pointer.
    const ValueDecl *D;
    std::string Pointer;
  };

  void addTarget(const FunctionDecl &Function, const std::string &Name) {
    if (!Source.SM.isInSystemHeader(Function.getLocation()))
      All.Bodies[Name][Source.position(Function.getLocation())] = {
          {resultKey(Function)}};
  }

  void addTarget(const FunctionDecl &Function, const Decl *Holder) {
    addTarget(Function, pointerKey(Holder, Function.getType()));
  }

  /// A lambda may go into a std::function, and a base's destructor may be
  /// virtual.
  void addUnnamedTarget(const FunctionDecl &Function) {
    if (isLambdaCallOperator(&Function))
      addTarget(Function, nullptr);
    if (const auto *Destructor = dyn_cast<CXXDestructorDecl>(&Function);
        Destructor && Destructor->isVirtual())
      Destructor->getParent()->forallBases([&](const CXXRecordDecl *Base) {
        addTarget(Function, derivedDestructors(*Base));
        return true;
      });
  }

  /// The functions that \p S starts on a thread, or leaves for the exit.
  void noteStarts(const Stmt &S) {
    if (!isOneOf(calleeName(&S),
                 {"CreateThread", "_beginthread", "_beginthreadex", "thread",
                  "jthread", "async", "atexit", "CreateTimerQueueTimer",
                  "timeSetEvent", "QueueUserWorkItem", "CreateThreadpoolTimer",
                  "CreateThreadpoolWork", "CreateThreadpoolWait",
                  "TrySubmitThreadpoolCallback",
                  "RegisterWaitForSingleObject"}))
      return;
    anyWithin(&S, [&](const Stmt &Part) {
      const auto *Ref = dyn_cast<DeclRefExpr>(&Part);
      const CXXRecordDecl *Closure =
          isa<LambdaExpr, DeclRefExpr>(Part)
              ? cast<Expr>(Part).getType()->getAsCXXRecordDecl()
              : nullptr;
      if (Closure && Closure->isLambda())
        addTarget(*Closure->getLambdaCallOperator(), Orders::Later);
      else if (Ref && isa<FunctionDecl>(Ref->getDecl()))
        addTarget(*cast<FunctionDecl>(Ref->getDecl()), Orders::Later);
      return false;
    });
  }

  void noteUnnamedCallees(const CallExpr &Call,
                          SmallVectorImpl<Mention> &To) const {
    const Decl *D = Call.getCalleeDecl();
    const StringRef Name = calleeName(&Call);
    const bool IsOfSdk =
        isa_and_nonnull<FieldDecl, CXXMethodDecl>(D) &&
        isSdkName(nameOf(dyn_cast<RecordDecl>(D->getDeclContext())));
    if (IsOfSdk && (Name.starts_with("Draw") || Name.starts_with("Dispatch") ||
                    Name.starts_with("Execute")))
      To.push_back({&Call, nullptr, Orders::GpuWork});
    else if (IsOfSdk &&
             isOneOf(Name, {"SetEventOnCompletion", "GetCompletedValue"}))
      To.push_back({&Call, nullptr, Orders::GpuWait});
    else if (isIndirect(Call) && !Call.isTypeDependent() &&
             !(isa_and_nonnull<FieldDecl, VarDecl>(D) &&
               Source.SM.isInSystemHeader(D->getLocation())))
      for (const std::string &Target : targetsOf(Call))
        To.push_back({&Call, nullptr, Target});
  }

  /// The member that \p S reads, or the user's functions that it may call.
  void note(const Stmt &S, SmallVectorImpl<Mention> &To) {
    const Decl *D = nullptr;
    if (const auto *Call = dyn_cast<CallExpr>(&S)) {
      D = Call->getCalleeDecl();
      noteUnnamedCallees(*Call, To);
      if (isIndirect(*Call))
        return;
    } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(&S)) {
      D = Construct->getConstructor();
    } else if (const auto *Assign = dyn_cast<BinaryOperator>(&S);
               Assign && Assign->getOpcode() == BO_Assign) {
      if (const auto *Target = dyn_cast_or_null<FunctionDecl>(
              Assign->getRHS()->getReferencedDeclOfCallee())) {
        Stored.insert(Target->getCanonicalDecl());
        addTarget(*Target, Assign->getLHS()->getReferencedDeclOfCallee());
      }
    } else if (isa<MemberExpr, DeclRefExpr>(S) &&
               isMember(cast<Expr>(S).getReferencedDeclOfCallee())) {
      D = cast<Expr>(S).getReferencedDeclOfCallee();
    }
    if (isa_and_nonnull<ValueDecl>(D) &&
        !Source.SM.isInSystemHeader(D->getLocation()))
      To.push_back({&S, cast<ValueDecl>(D)});
  }

  /// The constructors and destructors that \p S runs without naming them.
  void noteLifetimes(const Stmt &S, SmallVectorImpl<Mention> &To) {
    auto Add = [&](QualType Type, const Stmt *At, bool Constructs) {
      const RecordDecl *Class = Type.isNull() || !At
                                    ? nullptr
                                    : withoutBounds(Type)->getAsRecordDecl();
      if (!Class || !Class->getDefinition())
        return;
      const auto [Known, IsNew] = Specials.try_emplace({Class, Constructs});
      if (IsNew)
        Known->second = specialMembersOf(*Class->getDefinition(), Constructs);
      for (const std::string &Name : Known->second)
        To.push_back({At, nullptr, Name});
    };
    if (const auto *Deletion = dyn_cast<CXXDeleteExpr>(&S))
      Add(Deletion->getDestroyedType(), &S, false);
    else if (const auto *Call = dyn_cast<CallExpr>(&S))
      Add(managedBy(*Call), &S,
          containsAny(calleeName(Call), {"make_", "emplace"}));
    else if (const auto *Statement = dyn_cast<DeclStmt>(&S))
      for (const Decl *D : Statement->decls())
        if (const auto *Var = dyn_cast<VarDecl>(D);
            Var && Var->hasLocalStorage())
          Add(Var->getType(), Index.parentOf(Statement), false);
  }

  static bool isMember(const Decl *D) {
    const auto *Var = dyn_cast<VarDecl>(D);
    return (Var ? Var->isFileVarDecl() : isa<FieldDecl>(D)) &&
           (isRewritableType(cast<ValueDecl>(D)->getType()) ||
            isHandle(cast<ValueDecl>(D)->getType()));
  }

  /// Those of this file that an inactive block of \p Function calls, by offset.
  std::map<unsigned, const FunctionDecl *>
  inactiveCalls(const FunctionDecl &Function) {
    std::map<unsigned, const FunctionDecl *> Calls;
    const Position From = Source.position(Function.getBody()->getBeginLoc());
    const unsigned To = offsetOf(Function.getEndLoc());
    const FileText &File = Source.around(From.Loc);
    for (size_t Word = File.wordFrom(From.Offset),
                End = File.hasConditional(From.Offset, To) ? File.wordFrom(To)
                                                           : 0;
         Word < End; ++Word)
      if (const FunctionDecl *Callee = ByName.lookup(File.wordAt(Word));
          Callee && isInactive(File, Word, Index))
        Calls[File.Words[Word].Offset] = Callee;
    return Calls;
  }

  bool matters(const ValueDecl &D) {
    const auto *Function = dyn_cast<FunctionDecl>(&D);
    const auto *Method = dyn_cast<CXXMethodDecl>(&D);
    if (!Function || !Function->isDefined(Function) ||
        (Method && Method->isVirtual()))
      return true;
    // A recursive call is taken to matter.
    if (const auto [Known, IsNew] = Matters.try_emplace(Function, true); !IsNew)
      return Known->second;
    const bool Result =
        llvm::any_of(Found.lookup(Function), [&](const Mention &Each) {
          return !Each.D || matters(*Each.D);
        });
    return Matters[Function] = Result;
  }

  unsigned offsetOf(SourceLocation Loc) const {
    return Source.SM.getFileOffset(Source.SM.getExpansionRange(Loc).getEnd());
  }

  Orders::Body bodyOf(const FunctionDecl &Function) {
    std::multimap<unsigned, Mention> InOrder;
    for (const Mention &Each : Found.lookup(&Function)) {
      if (Each.D && !matters(*Each.D))
        continue;
      InOrder.emplace(offsetOf(Each.S->getEndLoc()), Each);
      // A callee may use its argument to the end.
      if (const auto *Call = dyn_cast_or_null<CallExpr>(
              Index.parentOf(Index.parentOf(Each.S)));
          Call && Each.D && !isa<FunctionDecl>(Each.D) &&
          isa<ImplicitCastExpr>(Index.parentOf(Each.S)) &&
          Call->getDirectCallee() &&
          !Source.SM.isInSystemHeader(Call->getDirectCallee()->getLocation()))
        InOrder.emplace(offsetOf(Call->getEndLoc()), Each);
    }
    for (const auto &[Offset, Callee] : inactiveCalls(Function))
      InOrder.emplace(Offset, Mention{Function.getBody(), Callee});
    const SmallVector<unsigned> Offsets(llvm::make_first_range(InOrder));
    auto StepsUpTo = [&](SourceLocation Loc) -> unsigned {
      return llvm::upper_bound(Offsets, offsetOf(Loc)) - Offsets.begin();
    };
    Orders::Body Steps;
    for (const auto &[S, D, Pointer] : llvm::make_second_range(InOrder)) {
      const auto *Callee = dyn_cast_or_null<FunctionDecl>(D);
      Orders::Step &New =
          Steps.emplace_back(Orders::Step{Callee ? resultKey(*Callee)
                                          : D    ? storageKey(*D, Source)
                                                 : Pointer});
      noteObject(S, Source, New);
      const Stmt *User = Index.parentOf(S);
      while (isa_and_nonnull<ParenExpr, ArraySubscriptExpr>(User) ||
             (isa_and_nonnull<ImplicitCastExpr>(User) &&
              isa_and_nonnull<ArraySubscriptExpr>(Index.parentOf(User))))
        User = Index.parentOf(User);
      New.MayFill =
          D && !Callee && isa_and_nonnull<UnaryOperator, BinaryOperator>(User);
      if (const Stmt *Guard =
              isa<CallExpr>(S) ? When.guardOf(S, Function) : nullptr)
        New.Guard = offsetOf(Guard->getBeginLoc());
      place(*S, Function, StepsUpTo, New);
    }
    return Steps;
  }

  /// Whether \p S is a branch, the body of a loop, or a statement of a switch.
  bool mayBeSkipped(const Stmt &S) const {
    const Stmt *Parent = Index.parentOf(&S);
    if (const auto *If = dyn_cast<IfStmt>(Parent))
      return If->getThen() == &S || If->getElse() == &S;
    if (isa<ForStmt, WhileStmt, CXXForRangeStmt>(Parent))
      return S.getEndLoc() == Parent->getEndLoc();
    return isa<CompoundStmt>(Parent) &&
           isa_and_nonnull<SwitchStmt>(Index.parentOf(Parent));
  }

  void place(const Stmt &S, const FunctionDecl &Function,
             llvm::function_ref<unsigned(SourceLocation)> StepsUpTo,
             Orders::Step &To) const {
    const Stmt &Reach = reachOf(S, Index);
    To.End = StepsUpTo(Index.parentOf(&Reach) ? Reach.getEndLoc()
                                              : Function.getEndLoc());
    for (const Stmt *Above = &S; Above != &Reach;
         Above = Index.parentOf(Above)) {
      if (!To.BranchEnd && mayBeSkipped(*Above))
        To.BranchEnd = StepsUpTo(Above->getEndLoc());
      if (isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(Above)) {
        To.LoopBegin = StepsUpTo(Above->getBeginLoc());
        To.LoopEnd = StepsUpTo(Above->getEndLoc());
      }
    }
    for (const Stmt *Jump : Index.Jumps.lookup(&Function))
      if (const auto *Goto = dyn_cast<GotoStmt>(Jump);
          Goto &&
          offsetOf(Goto->getLabel()->getLocation()) < offsetOf(S.getEndLoc()) &&
          offsetOf(S.getEndLoc()) < offsetOf(Goto->getEndLoc())) {
        To.LoopBegin = StepsUpTo(Goto->getLabel()->getLocation());
        To.LoopEnd = std::max(To.LoopEnd, StepsUpTo(Goto->getEndLoc()));
      }
  }

  const UnitIndex &Index;
  SourceText &Source;
  Occasions When;
  Orders All;
  llvm::StringMap<const FunctionDecl *> ByName;
  /// The functions whose address is assigned.
  llvm::DenseSet<const FunctionDecl *> Stored;
  llvm::DenseMap<const FunctionDecl *, SmallVector<Mention, 0>> Found;
  llvm::DenseMap<const FunctionDecl *, bool> Matters;
  std::map<std::pair<const RecordDecl *, bool>, std::set<std::string>> Specials;
};

} // namespace

SmallVector<std::string, 2> targetsOf(const CallExpr &Call) {
  if (!isIndirect(Call))
    return {resultKey(*Call.getDirectCallee())};
  SmallVector<std::string, 2> Names{
      pointerKey(nullptr, Call.getCallee()->getType())};
  if (isa_and_nonnull<FieldDecl>(Call.getCalleeDecl()))
    Names.push_back(pointerKey(Call.getCalleeDecl(), {}));
  return Names;
}

std::string derivedDestructors(const RecordDecl &Class) {
  return "derived from " + Class.getQualifiedNameAsString();
}

Orders noteOrders(const UnitIndex &Index, SourceText &Source) {
  return OrderNoter(Index, Source).run();
}

} // namespace clang::tidy::d3d12
