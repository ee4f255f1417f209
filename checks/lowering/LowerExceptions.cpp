// Exceptions and their handlers: those of C++, and Windows' structured ones.

#include "checks/lowering/Lowering.h"
#include "checks/source/Search.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::d3d12 {

void Lowering::throwing(const CXXThrowExpr &E) {
  // With no exception to throw again, it ends the program and unwinds nothing.
  if (!E.getSubExpr() &&
      !anyWithin(Out.Function.getBody(), llvm::IsaPred<CXXTryStmt>))
    return Build.deadEnd();
  const Operand Thrown = value(E.getSubExpr());
  if (isView(Thrown))
    use(Thrown, &E, Fact::MayKeep);
  stash(NoId, Thrown, &E);
  emit(Op::Call, NoId, {&E});
  raise(E);
}

/// Returns the block in which an exception from \p Body arrives.
BlockId Lowering::guarded(const Stmt *Body, BlockId After) {
  const BlockId Dispatch = Build.newBlock();
  Handlers.push_back({Dispatch, Scope.Current});
  statement(Body);
  Handlers.pop_back();
  Build.edge(After);
  return Dispatch;
}

void Lowering::tryStatement(const CXXTryStmt &S) {
  const BlockId After = Build.newBlock();
  // Whatever is thrown is taken to match one of the handlers.
  Build.start(guarded(S.getTryBlock(), After));
  fork(S.getNumHandlers(), [&](unsigned Index) {
    const Stmt *Handler = S.getHandler(Index)->getHandlerBlock();
    branchBody(Handler);
    // The handlers of a whole constructor throw again at their end.
    if (&S == Out.Function.getBody() && isa<CXXConstructorDecl>(Out.Function))
      raise(*Handler);
  });
  Build.fallInto(After);
}

void Lowering::structuredTry(const SEHTryStmt &S) {
  Out.StructuredTry = &S;
  const ScopeId Outer = Scope.Current;
  const BlockId Left = Build.newBlock();
  if (const SEHFinallyStmt *Finally = S.getFinallyHandler())
    Scope.pushFinally(*Finally->getBlock());
  Leaves.push_back({Left, Scope.Current});
  if (const SEHExceptStmt *Handler = S.getExceptHandler()) {
    // A fault can come from anywhere. It is taken to come from a throw, or
    // before anything was done.
    const BlockId Entry = Build.current();
    Build.fallInto(Build.newBlock());
    const BlockId Dispatch = guarded(S.getTryBlock(), Left);
    Build.resume(Entry);
    Build.fallInto(Dispatch);
    fullExpression(Handler->getFilterExpr());
    statement(Handler->getBlock());
  } else {
    statement(S.getTryBlock());
  }
  Leaves.pop_back();
  Build.fallInto(Left);
  closeScope(Outer, S.getEndLoc());
}

/// Each way out of a `__try` gets a copy of its `__finally`.
void Lowering::finally(const Scopes::Local &Guard) {
  const llvm::SaveAndRestore Outside(Scope.Current, Guard.Outer);
  // A jump from the copy is not understood: its targets are those of the exit.
  const llvm::SaveAndRestore NoBreaks(Breaks, {}), NoContinues(Continues, {}),
      NoLeaves(Leaves, {}), NoHandlers(Handlers, {});
  const size_t LabelsBefore = Labels.size(), GotosBefore = Gotos.size();
  statement(Guard.Finally);
  if (Labels.size() != LabelsBefore || Gotos.size() != GotosBefore)
    Out.Unsupported = Guard.Finally;
}

} // namespace clang::tidy::d3d12
