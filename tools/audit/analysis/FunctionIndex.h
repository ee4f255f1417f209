// Which function a place is in.

#ifndef D3D12_TIDY_TOOLS_AUDIT_ANALYSIS_FUNCTIONINDEX_H
#define D3D12_TIDY_TOOLS_AUDIT_ANALYSIS_FUNCTIONINDEX_H

#include "tools/audit/analysis/Finding.h"
#include "clang/AST/DeclBase.h"

namespace clang::tidy::d3d12::audit {

/// The function definitions in the traversal scope of an AST.
class FunctionIndex {
public:
  FunctionIndex(ASTContext &AST, Snapshot &Files);

  /// The qualified name of the outermost function around \p Place, if any.
  std::string nameAt(const Message &Place) const;

private:
  void add(const Decl &D);

  const SourceManager &SM;
  Snapshot &Files;
  /// By file and the offset of their end.
  std::map<std::pair<llvm::sys::fs::UniqueID, unsigned>, const FunctionDecl *>
      Functions;
};

} // namespace clang::tidy::d3d12::audit

#endif
