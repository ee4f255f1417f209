// A function's body as the parts that the AST has, sound or broken.

#ifndef D3D12_TIDY_GAPS_STATEMENTS_H
#define D3D12_TIDY_GAPS_STATEMENTS_H

#include "clang/AST/Decl.h"
#include "clang/AST/Stmt.h"

namespace clang::tidy::d3d12 {

struct BodyParts {
  /// Takes in the initializers of a constructor, and the lambdas and local
  /// classes within.
  explicit BodyParts(const FunctionDecl &Function);

  /// The text that has a node.
  std::vector<SourceRange> Parsed;
  /// The full expressions and declarations that have an error in them.
  std::vector<const Stmt *> Broken;
  std::vector<const IfStmt *> Branches;
  /// The lambdas and the methods of local classes.
  std::vector<const FunctionDecl *> Nested;

private:
  /// How many of Nested have been entered.
  size_t Entered = 0;
  void function(const FunctionDecl &Function);
  void statement(const Stmt *S);
  void declarations(const DeclStmt &S);
  void leaf(SourceRange Text);
  bool isSound(const Expr *Root);
};

/// Whether \p D is invalid, or its type had to be made up.
bool isBroken(const Decl &D);

} // namespace clang::tidy::d3d12

#endif
