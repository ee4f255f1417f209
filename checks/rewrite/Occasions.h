// The conditions under which a function fills a field or a global.

#ifndef D3D12_TIDY_REWRITE_OCCASIONS_H
#define D3D12_TIDY_REWRITE_OCCASIONS_H

#include "checks/inference/FunctionAnalysis.h"
#include "checks/source/UnitIndex.h"

namespace clang::tidy::d3d12 {

class Occasions {
public:
  Occasions(const UnitIndex &Index, SourceText &Source)
      : Index(Index), Source(Source) {}

  /// The innermost test, exit or case that may keep \p Function from \p S when
  /// nothing has failed, or null.
  const Stmt *guardOf(const Stmt *S, const FunctionDecl &Function);

  /// Empty if each call of the function's name that succeeds comes to \p Fill.
  /// Otherwise the same for the fills that happen together.
  std::string of(const Event &Fill, const FunctionAnalysis &In);

private:
  const Stmt *exitBefore(const Stmt &S, const CompoundStmt &Block,
                         const FunctionDecl &Function);

  const UnitIndex &Index;
  SourceText &Source;
  /// By block and position.
  llvm::DenseMap<const Stmt *, std::vector<const Stmt *>> Exits;
};

} // namespace clang::tidy::d3d12

#endif
