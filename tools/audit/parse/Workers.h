// Parallel work that survives a crash.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_WORKERS_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_WORKERS_H

#include "tools/audit/Support.h"
#include "llvm/Support/ThreadPool.h"

namespace clang::tidy::d3d12::audit {

class Workers {
public:
  /// With no \p Jobs, there is one for each core.
  explicit Workers(unsigned Jobs);

  /// Calls \p Task with each number below \p Count, and shows the progress on
  /// a terminal.
  void forEach(StringRef Activity, size_t Count,
               llvm::function_ref<void(size_t)> Task);

private:
  llvm::DefaultThreadPool Pool;
};

/// Runs \p Task on a thread of its own, and returns false if it crashed.
bool runIsolated(llvm::function_ref<void()> Task);

} // namespace clang::tidy::d3d12::audit

#endif
