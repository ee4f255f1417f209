// Paths of a project that has moved since its database was made.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_RELOCATION_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_RELOCATION_H

#include "tools/audit/parse/Snapshot.h"
#include "clang/Tooling/CompilationDatabase.h"

namespace clang::tidy::d3d12::audit {

/// Whether \p Path starts with a drive or a server.
bool isWindowsPath(StringRef Path);

class Relocation {
public:
  /// Of a project that has not moved.
  Relocation() = default;

  /// Looks for the files of \p Commands around \p Folder, that of the database.
  Relocation(ArrayRef<tooling::CompileCommand> Commands, StringRef Folder,
             Snapshot &Files);

  /// \p Text, a word of a command or a whole file, with its paths made current.
  std::string apply(StringRef Text) const;

  /// Empty if nothing has moved.
  std::string describe() const;

private:
  struct Move {
    /// With forward slashes, and none at the end.
    std::string From, To;
  };
  std::vector<Move> Moves;
};

} // namespace clang::tidy::d3d12::audit

#endif
