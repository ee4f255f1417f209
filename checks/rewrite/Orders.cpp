#include "checks/rewrite/Orders.h"
#include "checks/contracts/Doubts.h"
#include "checks/lifecycle/Passages.h"
#include "checks/model/Hints.h"
#include "checks/model/Types.h"
#include "checks/rewrite/Syntax.h"
#include "checks/source/Search.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::d3d12 {

void Orders::merge(const Orders &Other) {
  for (const auto &[Name, Overloads] : Other.Bodies)
    Bodies[Name].insert(Overloads.begin(), Overloads.end());
}

namespace {

/// Follows one member through all bodies.
class Follower {
public:
  Follower(const Orders &All, const std::string &Teardown,
           const std::string &Key, const std::set<std::string> &Fillers)
      : All(All), Teardown(Teardown), Key(Key), Fillers(Fillers) {}

  bool reads(const std::string &Function) { return effectOf(Function).Reads; }

  bool findsRead() {
    if (reads(Teardown))
      return true;
    for (const auto &[Name, Overloads] : All.Bodies) {
      for (const Orders::Body &Steps : llvm::make_second_range(Overloads))
        for (size_t Index = 0; Index != Steps.size(); ++Index)
          if (effectOf(Steps[Index].Name).Leaves == Empty &&
              isReadAfter(Steps, Index))
            return true;
      if (const Effect Own = effectOf(Name);
          Own.Reads && Own.Leaves == Empty && mayRunAgain(Name))
        return true;
    }
    return false;
  }

private:
  /// The worst first.
  enum State { Empty, Same, Full };
  struct Effect {
    /// Before it fills it.
    bool Reads = false;
    State Leaves = Same;
  };

  /// What nothing in sight calls may be called for every frame.
  bool mayRunAgain(StringRef Name) const {
    const StringRef Own = Name.substr(Name.find_last_of(" :") + 1);
    if (Own.starts_with("~") || Own.ends_with_insensitive("main") ||
        suggests(Own, Hint::TearsDown))
      return false;
    for (const auto &Overloads : llvm::make_second_range(All.Bodies))
      for (const Orders::Body &Steps : llvm::make_second_range(Overloads))
        if (llvm::any_of(Steps, [&](const Orders::Step &Each) {
              return Each.Name == Name;
            }))
          return false;
    return true;
  }

  Effect effectOf(const std::string &Name) {
    if (Name == Key)
      return {true};
    if (Fillers.count(Name))
      return {false, Full};
    const auto Overloads = All.Bodies.find(Name);
    // A recursive call adds nothing.
    const auto [Known, IsNew] = Effects.try_emplace(Name);
    if (IsNew && Overloads != All.Bodies.end()) {
      Effect Any{false, Full};
      for (const Orders::Body &Steps :
           llvm::make_second_range(Overloads->second)) {
        const Effect Own = effectOf(Steps, "");
        Any = {Any.Reads || Own.Reads, std::min(Any.Leaves, Own.Leaves)};
      }
      Known->second = Any;
    }
    if (Name == Teardown)
      Known->second.Leaves = Empty;
    return Known->second;
  }

  Effect effectOf(ArrayRef<Orders::Step> Steps, StringRef Object) {
    Effect Whole;
    for (const Orders::Step &Each : Steps) {
      if (!Object.empty() && !Each.Object.empty() && Each.Object != Object)
        continue;
      const Effect Own = effectOf(Each.Name);
      Whole.Reads |= Own.Reads && Whole.Leaves != Full;
      if (Own.Leaves != Same)
        Whole.Leaves = Own.Leaves;
    }
    return Whole;
  }

  bool isReadAfter(ArrayRef<Orders::Step> Steps, size_t Index) {
    const Orders::Step &Own = Steps[Index];
    auto Between = [&](size_t Begin, size_t End) {
      return effectOf(Steps.slice(Begin, std::max(Begin, End) - Begin),
                      Own.Object);
    };
    return Between(Index + 1, Own.End).Reads ||
           (Between(Index + 1, Own.LoopEnd).Leaves != Full &&
            Between(Own.LoopBegin, Own.LoopEnd).Reads);
  }

  const Orders &All;
  const std::string &Teardown, &Key;
  const std::set<std::string> &Fillers;
  std::map<std::string, Effect> Effects;
};

/// The name for the functions that are stored straight in \p Holder, or else
/// for all others with these parameters.
std::string pointerKey(const Decl *Holder, QualType Pointer) {
  if (const auto *Field = dyn_cast_or_null<FieldDecl>(Holder))
    return "through " + Field->getNameAsString();
  const auto *Prototype =
      (Pointer->isPointerType() ? Pointer->getPointeeType() : Pointer)
          ->getAs<FunctionProtoType>();
  return Prototype ? dispatchKey(nullptr, *Prototype) : "*";
}

/// Whether \p Call goes through a pointer or a std::function.
bool isIndirect(const CallExpr &Call) {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.getDirectCallee());
  return !Call.getDirectCallee() ||
         (isStd(Method) && Method->getOverloadedOperator() == OO_Call);
}

/// The local object that \p S reads a field of, calls a method on or passes
/// first.
StringRef objectOf(const Stmt *S) {
  if (const auto *Method = dyn_cast<CXXMemberCallExpr>(S))
    S = Method->getImplicitObjectArgument();
  else if (const auto *Member = dyn_cast<MemberExpr>(S))
    S = Member->getBase();
  else if (const auto *Call = dyn_cast<CallExpr>(S);
           Call && Call->getNumArgs() == 1)
    S = Call->getArg(0);
  const auto *Var =
      dyn_cast_or_null<VarDecl>(cast<Expr>(S)->getReferencedDeclOfCallee());
  return Var && Var->isLocalVarDecl() && isHolderClass(Var->getType())
             ? nameOf(Var)
             : "";
}

class OrderNoter {
public:
  OrderNoter(const UnitIndex &Index, SourceText &Source)
      : Index(Index), Source(Source) {}

  Orders run() {
    for (const FunctionDecl *Each : Index.Definitions)
      ByName[nameOf(Each)] = Each;
    for (const FunctionDecl *Function : Index.Definitions)
      anyWithin(Function->getBody(), [&](const Stmt &S) {
        note(S, Found[Function]);
        return false;
      });
    for (const FunctionDecl *Function : Index.Definitions)
      if (Orders::Body Steps = bodyOf(*Function); !Steps.empty()) {
        All.Bodies[resultKey(*Function)]
                  [Source.position(Function->getLocation())] = std::move(Steps);
        addUnnamedTarget(*Function);
      }
    for (const FunctionDecl *Function : Index.Addressed)
      if (!Stored.contains(Function))
        addTarget(*Function, nullptr);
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

  void noteUnnamedCallees(const CallExpr &Call,
                          SmallVectorImpl<Mention> &To) const {
    const Decl *D = Call.getCalleeDecl();
    const StringRef Name = calleeName(&Call);
    if (isa_and_nonnull<FieldDecl, CXXMethodDecl>(D) &&
        nameOf(dyn_cast<RecordDecl>(D->getDeclContext()))
            .contains("CommandList") &&
        (Name.starts_with("Draw") || Name.starts_with("Dispatch") ||
         Name == "ExecuteIndirect"))
      To.push_back({&Call, nullptr, Orders::GpuWork});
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
    for (const Mention &Each : Found.lookup(&Function))
      if (!Each.D || matters(*Each.D))
        InOrder.emplace(offsetOf(Each.S->getEndLoc()), Each);
    for (const auto &[Offset, Callee] : inactiveCalls(Function))
      InOrder.emplace(Offset, Mention{Function.getBody(), Callee});
    const SmallVector<unsigned> Offsets(llvm::make_first_range(InOrder));
    auto StepsUpTo = [&](SourceLocation Loc) -> unsigned {
      return llvm::upper_bound(Offsets, offsetOf(Loc)) - Offsets.begin();
    };
    Orders::Body Steps;
    for (const auto &[S, D, Pointer] : llvm::make_second_range(InOrder)) {
      const auto *Callee = dyn_cast_or_null<FunctionDecl>(D);
      const Stmt &Reach = reachOf(*S, Index);
      Orders::Step &New = Steps.emplace_back(Orders::Step{
          Callee ? resultKey(*Callee)
          : D    ? storageKey(*D, Source)
                 : Pointer,
          isa<Expr>(S) ? objectOf(S).str() : "", StepsUpTo(Reach.getEndLoc())});
      for (const Stmt *Above = S; Above != &Reach;
           Above = Index.parentOf(Above))
        if (isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(Above)) {
          New.LoopBegin = StepsUpTo(Above->getBeginLoc());
          New.LoopEnd = StepsUpTo(Above->getEndLoc());
        }
    }
    return Steps;
  }

  const UnitIndex &Index;
  SourceText &Source;
  Orders All;
  llvm::StringMap<const FunctionDecl *> ByName;
  /// The functions whose address is assigned.
  llvm::DenseSet<const FunctionDecl *> Stored;
  llvm::DenseMap<const FunctionDecl *, SmallVector<Mention, 0>> Found;
  llvm::DenseMap<const FunctionDecl *, bool> Matters;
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

bool Orders::mayReadAround(const std::string &Teardown, const std::string &Key,
                           const std::set<std::string> &Fillers) const {
  return Follower(*this, Teardown, Key, Fillers).findsRead();
}

bool Orders::mayRead(const std::set<std::string> &Functions,
                     const std::string &Key) const {
  const std::string NoTeardown;
  const std::set<std::string> NoFillers;
  Follower Reader(*this, NoTeardown, Key, NoFillers);
  return llvm::any_of(
      Functions, [&](const std::string &Each) { return Reader.reads(Each); });
}

Orders noteOrders(const UnitIndex &Index, SourceText &Source) {
  return OrderNoter(Index, Source).run();
}

} // namespace clang::tidy::d3d12
