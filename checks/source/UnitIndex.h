#ifndef D3D12_TIDY_SOURCE_UNITINDEX_H
#define D3D12_TIDY_SOURCE_UNITINDEX_H

#include "checks/model/Options.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

namespace clang::tidy::d3d12 {

/// A mention of a variable or field.
struct Reference {
  const Expr *E;
  const FunctionDecl *In; ///< Null outside functions.
};

/// What one walk over the user's code finds. System headers are not entered.
class UnitIndex {
public:
  UnitIndex(ASTContext &Context, const Options &Opts);

  const Stmt *parentOf(const Stmt *S) const { return Parents.lookup(S); }
  bool isWithin(const Stmt *Part, const Stmt *Whole) const {
    while (Part && Part != Whole)
      Part = parentOf(Part);
    return Part;
  }
  /// The index of a statement in its block.
  unsigned positionOf(const Stmt *S) const { return Positions.lookup(S); }
  /// Whether the compiler gave a meaning to the token spelled at \p Loc.
  bool isCompiled(SourceLocation Loc) const { return Compiled.contains(Loc); }

  std::vector<const FunctionDecl *> Definitions;
  /// The definitions that touch a COM pointer or a handle. A template is here
  /// through its instantiations if it has any.
  std::vector<const FunctionDecl *> Functions;
  /// Those that touch a COM pointer.
  llvm::DenseSet<const FunctionDecl *> WithPointers;
  /// Definitions that other files can call.
  std::vector<const FunctionDecl *> Exported;
  /// For each raw interface pointer or array of them, and each loop variable.
  llvm::MapVector<const ValueDecl *, SmallVector<Reference, 2>> References;
  llvm::DenseMap<const Decl *, const DeclStmt *> Statements;
  /// Every variable, field and expression that has to do with the user's
  /// classes.
  std::vector<const ValueDecl *> ClassObjects;
  std::vector<const Expr *> ClassExpressions;
  std::vector<const CXXDeleteExpr *> Deletions;
  llvm::DenseMap<const FunctionDecl *, SmallVector<const Stmt *, 0>> Jumps;
  llvm::DenseSet<const FunctionDecl *> Called;
  /// Those of the user's that are called by code outside their class.
  llvm::SetVector<const FunctionDecl *> CalledFromOutside;
  /// The functions that are named other than to be called.
  llvm::SetVector<const FunctionDecl *> Addressed;
  /// The conditions of the static assertions.
  llvm::DenseSet<const Stmt *> Assertions;
  llvm::DenseSet<const Stmt *> BlocksWithUsing;
  llvm::SetVector<FileID> Files;

private:
  void visit(const Decl *D);
  void visitFunction(const FunctionDecl &Function);
  void visitTemplate(const Decl *Pattern, ArrayRef<const Decl *> Instances);
  void walk(const Stmt *Root);
  void note(const Stmt &S, SmallVectorImpl<const Stmt *> &Children);
  void noteMention(const Expr &E, SmallVectorImpl<const Stmt *> &Children);
  void noteName(SourceLocation Loc);
  void noteType(QualType T);
  bool isCallee(const Expr &E) const;

  ASTContext &Context;
  const Options &Opts;
  llvm::DenseMap<const Stmt *, const Stmt *> Parents;
  llvm::DenseMap<const Stmt *, unsigned> Positions;
  llvm::DenseSet<SourceLocation> Compiled;
  llvm::DenseSet<const Decl *> Visited;
  llvm::DenseMap<const Type *, bool> HoldsPointers;
  const FunctionDecl *Current = nullptr;
  bool CurrentConcerns = false;
};

/// Whether \p T is an interface pointer, or a C array or std::array of them.
bool isRewritableType(QualType T);

} // namespace clang::tidy::d3d12

#endif
