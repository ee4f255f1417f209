// From offsets to lines and relative paths.

#ifndef D3D12_TIDY_TOOLS_AUDIT_REPORT_PLACES_H
#define D3D12_TIDY_TOOLS_AUDIT_REPORT_PLACES_H

#include "tools/audit/parse/Snapshot.h"
#include "clang/Basic/Diagnostic.h"
#include "clang/Basic/SourceLocation.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace clang::tidy::d3d12::audit {

class Places {
public:
  Places(Snapshot &Files, std::string Root);
  ~Places();

  /// The folder that relative paths start at.
  StringRef root() const { return Root; }

  /// \p File from the root, or as it is if it lies outside.
  std::string relative(StringRef File) const;

  /// Invalid for no \p File.
  FullSourceLoc locate(StringRef File, unsigned Offset);

  /// The line that holds \p Offset, split there and without its ending.
  std::pair<StringRef, StringRef> lineAround(StringRef File, unsigned Offset);

  CompilerInstance &compiler() { return *Compiler; }

private:
  Snapshot &Files;
  std::string Root;
  IgnoringDiagConsumer Ignore;
  std::unique_ptr<CompilerInstance> Compiler;
  llvm::StringMap<FileID> Opened;
};

} // namespace clang::tidy::d3d12::audit

#endif
