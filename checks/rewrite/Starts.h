// Whether a field or global is null until it is filled.

#ifndef D3D12_TIDY_REWRITE_STARTS_H
#define D3D12_TIDY_REWRITE_STARTS_H

#include "checks/source/UnitIndex.h"

namespace clang::tidy::d3d12 {

/// What one file shows. It may show nothing.
struct Start {
  bool IsNull = false;
  /// Where it may get another value, or none.
  SourceLocation Unset;
};

class Starts {
public:
  explicit Starts(const UnitIndex &Index);

  Start of(const ValueDecl &D) const;

private:
  /// How the objects of one class come about.
  struct Making {
    bool Zeroed = false, Constructed = false, MayBeCarved = false;
    /// With no zeros before the constructor, and with neither.
    SourceLocation Plain, Raw;
  };
  void note(QualType Type, const Expr *Init, SourceLocation Loc);
  void note(const CastExpr &Cast);
  void note(const CallExpr &Call);

  llvm::DenseMap<const RecordDecl *, Making> Makings;
};

} // namespace clang::tidy::d3d12

#endif
