#ifndef D3D12_TIDY_EDITORSCOPE_H
#define D3D12_TIDY_EDITORSCOPE_H

#include "checks/gaps/Preprocessing.h"
#include "checks/report/Finding.h"

namespace clang::tidy::d3d12 {

/// clangd shows a check the declarations of the open file only. While this
/// lives, the analysis has those of the user's headers too, as it has on the
/// command line.
class EditorScope {
public:
  EditorScope(ASTContext &Context, Preprocessing &Seen);
  EditorScope(const EditorScope &) = delete;
  EditorScope &operator=(const EditorScope &) = delete;
  ~EditorScope() { Context.setTraversalScope(Given); }

  /// Whether a header has changed since it was parsed, so that its text cannot
  /// be read. clangd is then about to parse it again, and the open file.
  bool isOutOfDate() const { return OutOfDate; }

  /// Whether \p F has a place in the open file.
  bool shows(const Finding &F) const;

private:
  ASTContext &Context;
  const std::vector<Decl *> Given;
  bool OutOfDate = false;
};

} // namespace clang::tidy::d3d12

#endif
