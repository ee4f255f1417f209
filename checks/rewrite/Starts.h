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
  /// Some owner is cast from memory that was made elsewhere.
  bool MayBeCarved = false;
};

inline constexpr const char *InvalidHandle = "INVALID_HANDLE_VALUE";
/// Whether it is a handle that is declared with that value, which then counts
/// as null too.
bool startsInvalid(const ValueDecl &D);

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
    /// The classes that have it as a field or a base.
    SmallVector<const RecordDecl *, 0> Wholes;
  };
  void note(QualType Type, const Expr *Init, SourceLocation Loc);
  void note(const CastExpr &Cast);
  void note(const CallExpr &Call);
  void notePart(const FieldDecl &Part);
  Making makingOf(const RecordDecl &Class) const;

  const UnitIndex &Index;

  llvm::DenseMap<const RecordDecl *, Making> Makings;
};

} // namespace clang::tidy::d3d12

#endif
