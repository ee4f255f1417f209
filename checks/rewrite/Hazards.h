#ifndef D3D12_TIDY_REWRITE_HAZARDS_H
#define D3D12_TIDY_REWRITE_HAZARDS_H

#include "checks/rewrite/Refusal.h"
#include "checks/rewrite/Syntax.h"
#include "checks/unit/UnitAnalysis.h"

namespace clang::tidy::d3d12 {

struct Hazard {
  Reason Why;
  SourceLocation Loc;
};

/// What is in the way of rewriting pointers, beyond their own uses.
class Hazards {
public:
  explicit Hazards(UnitAnalysis &Unit);

  using Positions = SmallVector<SourceLocation>;
  /// Adds to \p Compared the comparisons that are written and not compiled.
  std::optional<Hazard> of(const ValueDecl &D, bool IsDetached,
                           Positions &Compared);
  /// The part of that which is about code that is not compiled.
  std::optional<Hazard> hiddenUse(const ValueDecl &D, bool IsDetached,
                                  Positions &Compared);
  /// Why a release that is added for \p D may come too soon, or twice.
  std::optional<Hazard> ofRelease(const ValueDecl &D);
  /// The same for \p Field alone in the struct that the local \p Root is, or
  /// points to.
  std::optional<Hazard> ofRelease(const VarDecl &Root, const FieldDecl &Field);
  /// Where a function loses \p D after an unload. That stands in the way unless
  /// it is released earlier, and of() leaves it out.
  std::optional<Hazard> unloadOf(const ValueDecl &D) const;
  /// The functions that may run when a smart pointer for \p D would be empty or
  /// destroyed, and the raw one is not yet.
  std::set<std::string> vacancies(const ValueDecl &D) const;
  /// See Plan::Danglers.
  std::set<std::string> danglers(const ValueDecl &D) const {
    return Danglers.lookup(&D);
  }

private:
  // Hazards.cpp
  /// Stands in the way of either kind of fix.
  void barBoth(const Decl *D, Hazard Obstacle);
  void notePaths(const FunctionAnalysis &Function);
  void noteEnding(const FunctionAnalysis &Function, const Event &E,
                  bool IsLocal);
  void noteObstacle(const FunctionAnalysis &Function, const Event &E,
                    Hazard Obstacle, bool IsLocal);
  void noteSparing(const FunctionAnalysis &Function);
  void noteOtherNames(const FunctionAnalysis &Function);
  std::optional<Hazard> jumpPast(const VarDecl &Var) const;
  std::optional<Hazard> strayJump(const VarDecl &Var);
  std::optional<Hazard> unreadUse(const ValueDecl &D) const;
  // ClassHazards.cpp
  void noteClasses();
  void noteObject(const ValueDecl &Object);
  void noteExpression(const Expr &E);
  void noteCast(const CastExpr &Cast);
  void noteCall(const CallExpr &Call);
  void noteGiven(const FunctionDecl &Callee, ArrayRef<const Expr *> Arguments,
                 SourceLocation Loc);
  void noteKept(const CXXConstructExpr &Keeper);
  void noteAggregate(QualType Type, ArrayRef<const Expr *> Inits);
  bool clearsNewObject(const Expr &E) const;
  bool isForConstructor(const Expr &E) const;
  void mark(QualType Type, Reason Why, SourceLocation Loc);
  // HiddenUses.cpp
  std::optional<Hazard> hiddenWord(const ValueDecl &D, const FileText &File,
                                   unsigned Word, bool IsDetached,
                                   Positions &Compared) const;
  std::optional<Hazard> hiddenThroughOthers(const FieldDecl &Field,
                                            ArrayRef<FileID> Files) const;
  std::optional<Hazard> hiddenInMacro(const ValueDecl &D,
                                      ArrayRef<FileID> Users, unsigned Begin,
                                      unsigned End) const;
  std::optional<Hazard> hiddenPart(const VarDecl &Root, const FieldDecl &Field);
  void noteArguments(const FunctionAnalysis &Function);
  // HiddenJumps.cpp
  std::optional<Hazard> hiddenExit(const VarDecl &Var);
  std::optional<Hazard> hiddenGoto(const VarDecl &Var);

  UnitAnalysis &Unit;
  llvm::DenseMap<const Decl *, Hazard> Found;
  /// Those that also stand in the way of an inserted release.
  llvm::DenseMap<const Decl *, Hazard> Unreleasable;
  /// The same by a field and the local that it is reached through, or null for
  /// any.
  llvm::DenseMap<std::pair<const Decl *, const Decl *>, Hazard> OfParts;
  llvm::DenseMap<const Decl *, Hazard> AfterUnload;
  /// By pointer, where it is released or handed over.
  llvm::DenseMap<const Decl *, SmallVector<const Stmt *, 2>> Endings;
  llvm::DenseMap<const Decl *, std::set<std::string>> Vacancies, Danglers;
  /// The classes whose destructor is called by name.
  llvm::DenseSet<const RecordDecl *> Destroyed;
  /// The bodies of the functions whose result goes to a placement new.
  llvm::DenseSet<const Stmt *> Allocators;
  /// The memory that locals hold until it goes to a placement new.
  llvm::DenseSet<const Stmt *> Placements;
  bool ClassesNoted = false;
};

} // namespace clang::tidy::d3d12

#endif
