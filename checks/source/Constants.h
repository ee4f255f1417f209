#ifndef D3D12_TIDY_SOURCE_CONSTANTS_H
#define D3D12_TIDY_SOURCE_CONSTANTS_H

#include "clang/AST/Expr.h"

namespace clang::tidy::d3d12 {

/// The value of \p E, which may be null, if it is a constant integer.
inline std::optional<int64_t> constantOf(const Expr *E,
                                         const ASTContext &Context) {
  Expr::EvalResult Result;
  if (!E || E->isValueDependent() || !E->EvaluateAsInt(Result, Context))
    return std::nullopt;
  return Result.Val.getInt().tryExtValue();
}

/// The same for what the last statement of \p Function returns, which is taken
/// for its success.
inline std::optional<int64_t> lastResultOf(const FunctionDecl &Function) {
  const auto *Body = dyn_cast_or_null<CompoundStmt>(Function.getBody());
  const auto *Last =
      dyn_cast_or_null<ReturnStmt>(Body ? Body->body_back() : nullptr);
  return constantOf(Last ? Last->getRetValue() : nullptr,
                    Function.getASTContext());
}

} // namespace clang::tidy::d3d12

#endif
