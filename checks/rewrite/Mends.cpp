// Fixes for a smart pointer that is misused, in that pointer's own spelling.

#include "checks/rewrite/Mends.h"
#include "checks/model/SmartPointers.h"
#include "checks/rewrite/Outputs.h"
#include "checks/rewrite/Syntax.h"
#include "clang/AST/ExprCXX.h"

namespace clang::tidy::d3d12 {

/// Whether the call that is given \p Address is sure to overwrite \p Pointer,
/// and has no argument that reads it. A helper may keep the old object when it
/// fails.
static bool needsNoOldObject(const Expr &Address, const Expr &Pointer,
                             UnitAnalysis &Unit) {
  const Stmt *Argument = &Address, *Call = Unit.Index.parentOf(Argument);
  while (isa_and_nonnull<CastExpr, ParenExpr>(Call) ||
         calleeName(Call) == "IID_PPV_ARGS_Helper")
    Call = Unit.Index.parentOf(Argument = Call);
  const auto *Subject =
      dyn_cast_or_null<ValueDecl>(Pointer.getReferencedDeclOfCallee());
  return !argumentMayRead(Call, Subject) &&
         (alwaysWritesOutput(Call) ||
          (Subject && forwardsOutput(Call, *cast<Expr>(Argument), *Subject,
                                     Unit.Index, Unit.Source)));
}

Edits planMend(const Mend &Cure, UnitAnalysis &Unit) {
  if (Cure.Kind == Mend::None || !Cure.Pointer)
    return {};
  auto CallAbove = [&](const Stmt *S) {
    do
      S = Unit.Index.parentOf(S);
    while (isa_and_nonnull<ImplicitCastExpr, ParenExpr, MemberExpr>(S));
    return dyn_cast_or_null<CallExpr>(S);
  };
  // For a release by hand, the operand is the pointer that operator-> gives.
  const Expr *Pointer = Cure.Pointer;
  if (const auto *Arrow = dyn_cast<CXXOperatorCallExpr>(Pointer);
      Arrow && Arrow->getOperator() == OO_Arrow)
    Pointer = Arrow->getArg(0)->IgnoreParenImpCasts();
  const SmartSpelling *Spelling = isSmartPointer(Pointer->getType())
                                      ? wellKnownSpelling(Pointer->getType())
                                      : nullptr;
  const CallExpr *Call = CallAbove(Cure.Pointer);
  if (!Spelling || !Call || isa<UnaryOperator>(Pointer))
    return {};
  const std::optional<Span> Whole = spanOf(Call, Unit.Source),
                            Name = spanOf(Pointer, Unit.Source);

  StringRef Member = Spelling->Reset;
  if (Cure.Kind == Mend::ReleaseBeforeFill)
    Member = calleeName(Call).contains_insensitive("addressof") &&
                     needsNoOldObject(*Call, *Pointer, Unit)
                 ? Spelling->ResetAddress
                 : "";
  else if (Cure.Kind == Mend::KeepAddress)
    Member = Spelling->Address;
  else if (const Stmt *Parent = Unit.Index.parentOf(Call);
           !Whole || !Parent || isa<Expr, ReturnStmt, DeclStmt>(Parent) ||
           Whole->withSemicolon().End == Whole->End)
    return {};
  if (!Whole || !Name || Member.empty())
    return {};
  return {Whole->replace(Name->text() + Member)};
}

} // namespace clang::tidy::d3d12
