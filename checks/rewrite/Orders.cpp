#include "checks/rewrite/Orders.h"
#include "checks/lifecycle/Passages.h"
#include "checks/rewrite/Syntax.h"
#include "checks/source/Search.h"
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

  bool findsRead() {
    if (effectOf(Teardown).Reads)
      return true;
    for (const auto &Overloads : llvm::make_second_range(All.Bodies))
      for (const Orders::Body &Steps : llvm::make_second_range(Overloads))
        for (size_t Index = 0; Index != Steps.size(); ++Index)
          if (effectOf(Steps[Index].Name).Leaves == Empty &&
              isReadAfter(Steps, Index))
            return true;
    return false;
  }

private:
  enum State { Same, Empty, Full };
  struct Effect {
    /// Before it fills it.
    bool Reads = false;
    State Leaves = Same;
  };

  Effect effectOf(const std::string &Name) {
    if (Name == Key)
      return {true};
    if (Fillers.count(Name))
      return {false, Full};
    const auto Overloads = All.Bodies.find(Name);
    // A recursive call adds nothing.
    const auto [Known, IsNew] = Effects.try_emplace(Name);
    if (IsNew && Overloads != All.Bodies.end())
      for (const Orders::Body &Steps :
           llvm::make_second_range(Overloads->second)) {
        const Effect Own = effectOf(Steps);
        Known->second.Reads |= Own.Reads;
        if (Known->second.Leaves != Empty)
          Known->second.Leaves = Own.Leaves;
      }
    if (Name == Teardown)
      Known->second.Leaves = Empty;
    return Known->second;
  }

  Effect effectOf(ArrayRef<Orders::Step> Steps) {
    Effect Whole;
    for (const Orders::Step &Each : Steps) {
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
      return effectOf(Steps.slice(Begin, std::max(Begin, End) - Begin));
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

class OrderNoter {
public:
  OrderNoter(const UnitIndex &Index, SourceText &Source,
             llvm::function_ref<bool(const Decl *)> IsMember)
      : Index(Index), Source(Source), IsMember(IsMember) {}

  Orders run() {
    for (const FunctionDecl *Function : Index.Definitions)
      anyWithin(Function->getBody(), [&](const Stmt &S) {
        if (const ValueDecl *D = subjectOf(S))
          Found[Function].emplace_back(&S, D);
        return false;
      });
    Orders All;
    for (const FunctionDecl *Function : Index.Definitions)
      if (matters(*Function))
        All.Bodies[resultKey(*Function)]
                  [Source.position(Function->getLocation())] =
            bodyOf(*Function);
    return All;
  }

private:
  using Mention = std::pair<const Stmt *, const ValueDecl *>;

  /// The member that \p S reads, or the user's function that it calls.
  const ValueDecl *subjectOf(const Stmt &S) const {
    const Decl *D = nullptr;
    if (const auto *Call = dyn_cast<CallExpr>(&S)) {
      D = Call->getDirectCallee();
      return D && !Source.SM.isInSystemHeader(D->getLocation())
                 ? cast<ValueDecl>(D)
                 : nullptr;
    }
    if (isa<MemberExpr, DeclRefExpr>(S))
      D = cast<Expr>(S).getReferencedDeclOfCallee();
    return D && IsMember(D) ? cast<ValueDecl>(D) : nullptr;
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
          return matters(*Each.second);
        });
    return Matters[Function] = Result;
  }

  unsigned offsetOf(SourceLocation Loc) const {
    return Source.SM.getFileOffset(Source.SM.getExpansionRange(Loc).getEnd());
  }

  Orders::Body bodyOf(const FunctionDecl &Function) {
    std::multimap<unsigned, Mention> InOrder;
    for (const Mention &Each : Found.lookup(&Function))
      if (matters(*Each.second))
        InOrder.emplace(offsetOf(Each.first->getEndLoc()), Each);
    const SmallVector<unsigned> Offsets(llvm::make_first_range(InOrder));
    auto StepsUpTo = [&](SourceLocation Loc) -> unsigned {
      return llvm::upper_bound(Offsets, offsetOf(Loc)) - Offsets.begin();
    };
    Orders::Body Steps;
    for (const auto &[S, D] : llvm::make_second_range(InOrder)) {
      const auto *Callee = dyn_cast<FunctionDecl>(D);
      const Stmt &Reach = reachOf(*S, Index);
      Orders::Step &New = Steps.emplace_back(
          Orders::Step{Callee ? resultKey(*Callee) : storageKey(*D, Source),
                       StepsUpTo(Reach.getEndLoc())});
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
  llvm::function_ref<bool(const Decl *)> IsMember;
  llvm::DenseMap<const FunctionDecl *, SmallVector<Mention, 0>> Found;
  llvm::DenseMap<const FunctionDecl *, bool> Matters;
};

} // namespace

bool Orders::mayReadAround(const std::string &Teardown, const std::string &Key,
                           const std::set<std::string> &Fillers) const {
  return Follower(*this, Teardown, Key, Fillers).findsRead();
}

Orders noteOrders(const UnitIndex &Index, SourceText &Source,
                  llvm::function_ref<bool(const Decl *)> IsMember) {
  return OrderNoter(Index, Source, IsMember).run();
}

} // namespace clang::tidy::d3d12
