#ifndef D3D12_TIDY_REWRITE_HAZARDS_H
#define D3D12_TIDY_REWRITE_HAZARDS_H

#include "checks/rewrite/Refusal.h"
#include "checks/unit/UnitAnalysis.h"

namespace clang::tidy::d3d12 {

/// What is in the way of rewriting pointers, beyond their own uses.
class Hazards {
public:
  explicit Hazards(UnitAnalysis &Unit);

  struct Hazard {
    Reason Why;
    SourceLocation Loc;
  };
  using Positions = SmallVector<SourceLocation>;
  /// Adds to \p Compared the comparisons that are written and not compiled.
  std::optional<Hazard> of(const ValueDecl &D, bool IsDetached,
                           Positions &Compared);
  /// Whether a release that is added for \p D may come too soon, or twice.
  bool forbidsRelease(const ValueDecl &D);

private:
  // Hazards.cpp
  void notePaths(const FunctionAnalysis &Function);
  std::optional<Hazard> jumpPast(const VarDecl &Var) const;
  std::optional<Hazard> unreadUse(const ValueDecl &D) const;
  // ClassHazards.cpp
  void noteClasses();
  void noteObject(const ValueDecl &Object);
  void noteExpression(const Expr &E);
  bool clearsNewObject(const Expr &E) const;
  bool isForConstructor(const Expr &E) const;
  void mark(QualType Type, Reason Why, SourceLocation Loc);
  // HiddenUses.cpp
  std::optional<Hazard> hiddenUse(const ValueDecl &D, bool IsDetached,
                                  Positions &Compared);
  std::optional<Hazard> hiddenExit(const VarDecl &Var);

  UnitAnalysis &Unit;
  llvm::DenseMap<const Decl *, Hazard> Found;
  llvm::DenseSet<const Decl *> Unreleasable;
  /// The classes whose pointers other objects or members may hold too.
  llvm::DenseSet<const Decl *> Aliased;
  /// By pointer, where it is released or handed over.
  llvm::DenseMap<const Decl *, SmallVector<const Stmt *, 2>> Endings;
  /// The classes whose destructor is called by name.
  llvm::DenseSet<const RecordDecl *> Destroyed;
  /// The bodies of the functions whose result goes to a placement new.
  llvm::DenseSet<const Stmt *> Allocators;
  bool ClassesNoted = false;
};

/// The end of the scope of a local.
SourceLocation scopeEnd(const VarDecl &Var, const UnitIndex &Index);

} // namespace clang::tidy::d3d12

#endif
