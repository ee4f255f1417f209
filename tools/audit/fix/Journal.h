// Writing several files so that a kill does no harm.

#ifndef D3D12_TIDY_TOOLS_AUDIT_FIX_JOURNAL_H
#define D3D12_TIDY_TOOLS_AUDIT_FIX_JOURNAL_H

#include "tools/audit/fix/Plan.h"

namespace clang::tidy::d3d12::audit {

/// Each file is replaced in one step, but a field's rewrite spans several. The
/// journal holds all new contents from before the first step until after the
/// last, so that a later run can say what is missing and supply it.
class Journal {
public:
  explicit Journal(StringRef Directory);

  /// Makes all of \p Edits, which are to the stored bytes, or none if one of
  /// those files is no longer as it is in \p Files.
  Error write(const EditsByFile &Edits, Snapshot &Files) const;

  /// An error that lists the files, if an earlier write() stopped halfway.
  Error checkComplete() const;

  /// Finishes such a write(), and returns the number of files that it lacked.
  Expected<size_t> complete() const;

private:
  std::string Path;
};

} // namespace clang::tidy::d3d12::audit

#endif
