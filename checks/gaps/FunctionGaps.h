// The gaps of one function, each at the statement where it takes effect.

#ifndef D3D12_TIDY_GAPS_FUNCTIONGAPS_H
#define D3D12_TIDY_GAPS_FUNCTIONGAPS_H

#include "checks/gaps/Gap.h"
#include "checks/gaps/Statements.h"

namespace clang::tidy::d3d12 {

class FunctionGaps {
public:
  enum Placement : uint8_t {
    Before,
    /// Of a full expression, or of the initializers of a declaration.
    Instead,
    /// Of the last statement of a block.
    After,
  };

  /// \p Dropped is the text within \p Function that has no node.
  FunctionGaps(const FunctionDecl &Function, const BodyParts &Parts,
               ArrayRef<Gap> Dropped, Ledger &Tokens);

  ArrayRef<Gap> at(const Stmt *S, Placement Where) const;
  bool empty() const { return Placed.empty(); }
  /// Whether the condition of \p S may be a constant, or be tied to another
  /// that is broken, so that either branch may be impossible.
  bool isUndecided(const IfStmt &S) const { return Undecided.contains(&S); }

  /// Of all the gaps, those in lambdas included.
  Touches Names;
  SourceLocation First;
  /// The first that does more than give a message to a missing library.
  SourceLocation FirstObstacle;
  /// A gap that has a jump, which leaves the control flow unknown.
  SourceLocation Jump;
  bool HasBareName = false;

private:
  void add(const Stmt &S, Placement Where, Gap New);
  void place(const Gap &Dropped);
  void findUndecided(ArrayRef<const IfStmt *> Branches);

  const FunctionDecl &Function;
  const SourceManager &SM;
  llvm::DenseMap<std::pair<const Stmt *, unsigned>, std::vector<Gap>> Placed;
  llvm::DenseSet<const IfStmt *> Undecided;
};

/// Whether a \p T is a number or text, and so leads to no object.
bool isPlainValue(QualType T);

/// Whether the last thing that \p S does is a gap that may never return, or a
/// call for which \p MayNotReturn holds. \p Gaps may be null.
bool mayEndProgram(const Stmt *S, const FunctionGaps *Gaps,
                   llvm::function_ref<bool(const FunctionDecl &)> MayNotReturn);

} // namespace clang::tidy::d3d12

#endif
