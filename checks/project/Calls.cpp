#include "checks/project/Calls.h"
#include "checks/model/Names.h"
#include "checks/source/Loops.h"
#include "checks/source/Search.h"
#include "checks/unit/UnitAnalysis.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace clang::tidy::d3d12 {

void Calls::merge(const Calls &Other) {
  for (const auto &[Callee, Caller] : Other.CallerOf)
    if (std::string &Known = CallerOf.try_emplace(Callee, Caller).first->second;
        Known != Caller)
      Known.clear();
  Bodies.insert(Other.Bodies.begin(), Other.Bodies.end());
  Entries.insert(Other.Entries.begin(), Other.Entries.end());
  Catches |= Other.Catches;
}

bool Calls::runsOnce(const Position &Where,
                     llvm::function_ref<bool(StringRef)> MayBeCalled) const {
  auto Body = Bodies.lower_bound(Where);
  auto IsInFile = [&] {
    return Body != Bodies.end() && Body->first.File == Where.File;
  };
  // Past the lambdas that come later in the function.
  while (IsInFile() && Body->second.first > Where.Offset)
    ++Body;
  if (!IsInFile())
    return false;
  std::set<StringRef> Chain;
  for (const std::string *Key = &Body->second.second; !Entries.count(*Key);) {
    const auto Call = CallerOf.find(*Key);
    if (Call == CallerOf.end() || !Chain.insert(*Key).second ||
        MayBeCalled(StringRef(*Key).split(' ').first))
      return false;
    Key = &Call->second;
  }
  return true;
}

namespace {

/// Goes through the functions that other files can call, and all they reach.
class Collector {
public:
  explicit Collector(UnitAnalysis &Unit) : Unit(Unit), SM(Unit.Source.SM) {}

  Calls take() {
    for (const FunctionDecl *Function : Unit.Index.Functions)
      Found.Bodies[Unit.Source.position(Function->getEndLoc())] = {
          Unit.Source.position(Function->getBeginLoc()).Offset,
          keyOf(*Function)};
    for (const FunctionDecl *Function : llvm::concat<const FunctionDecl *const>(
             Unit.Index.Exported, Unit.Index.Functions))
      Reached.insert(Function);
    for (const FunctionDecl *Function : Unit.Index.Addressed)
      add(*Function, "");
    for (size_t Index = 0; Index != Reached.size(); ++Index)
      visit(*Reached[Index]);
    return std::move(Found);
  }

private:
  std::string keyOf(const FunctionDecl &Function) {
    const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
    while (Method && Method->size_overridden_methods())
      Method = *Method->begin_overridden_methods();
    const FunctionDecl &Root = Method ? *Method : Function;
    std::string &Key = Keys[Root.getCanonicalDecl()];
    if (!Key.empty())
      return Key;
    std::string Identity = Root.getQualifiedNameAsString();
    if (!Root.isExternC())
      Identity += Root.getType().getCanonicalType().getAsString();
    if (!Root.isExternallyVisible())
      Identity +=
          Unit.Source.position(Root.getCanonicalDecl()->getLocation()).File;
    Key = Root.getNameAsString() + " " +
          llvm::utohexstr(llvm::xxh3_64bits(Identity));
    // A library may call what overrides one of its methods.
    if (Method && Method != &Function &&
        SM.isInSystemHeader(Root.getLocation()))
      Found.CallerOf[Key];
    return Key;
  }

  void add(const FunctionDecl &Callee, const std::string &Caller) {
    if (SM.isInSystemHeader(Callee.getLocation()))
      return;
    const std::string Key = keyOf(Callee);
    // An override that calls the method of its base.
    if (Key == Caller && isa<CXXMethodDecl>(Callee) &&
        cast<CXXMethodDecl>(Callee).isVirtual())
      return;
    if (auto [Known, IsNew] = Found.CallerOf.try_emplace(Key, Caller); !IsNew)
      Known->second.clear();
    if (const FunctionDecl *Definition = nullptr; Callee.hasBody(Definition))
      Reached.insert(Definition);
  }

  bool isInLoop(const Stmt *S) const {
    for (; S; S = Unit.Index.parentOf(S))
      if (isLoop(*S, Unit.Context))
        return true;
    return false;
  }

  void visit(const FunctionDecl &Function) {
    const std::string Own = keyOf(Function);
    const bool IsEntry =
        Function.getDeclContext()->getRedeclContext()->isTranslationUnit() &&
        isOneOf(nameOf(&Function),
                {"main", "wmain", "WinMain", "wWinMain", "SDL_main"});
    if (IsEntry)
      Found.Entries.insert(Own);
    auto Note = [&](const Stmt &S) {
      Found.Catches |= !IsEntry && isa<CXXCatchStmt>(S);
      const FunctionDecl *Callee = nullptr;
      if (const auto *Call = dyn_cast<CallExpr>(&S))
        Callee = Call->getDirectCallee();
      else if (const auto *Construct = dyn_cast<CXXConstructExpr>(&S))
        Callee = Construct->getConstructor();
      if (Callee)
        add(*Callee, isInLoop(&S) ? "" : Own);
      else if (const auto *Lambda = dyn_cast<LambdaExpr>(&S))
        add(*Lambda->getCallOperator(), "");
      return false;
    };
    anyWithin(Function.getBody(), Note);
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
      for (const CXXCtorInitializer *Init : Constructor->inits())
        anyWithin(Init->getInit(), Note);
  }

  UnitAnalysis &Unit;
  const SourceManager &SM;
  llvm::DenseMap<const FunctionDecl *, std::string> Keys;
  llvm::SetVector<const FunctionDecl *> Reached;
  Calls Found;
};

} // namespace

Calls callsOf(UnitAnalysis &Unit) { return Collector(Unit).take(); }

} // namespace clang::tidy::d3d12
