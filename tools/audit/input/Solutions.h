// The Visual Studio solutions and projects of a repository, together.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_SOLUTIONS_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_SOLUTIONS_H

#include "tools/audit/input/Build.h"
#include "tools/audit/input/Repository.h"
#include "llvm/ADT/StringSet.h"

namespace clang::tidy::d3d12::audit {

/// Takes each source from the first solution or project that lists it.
class Solutions {
public:
  Solutions(StringRef Configuration, Snapshot &Files, Build &Result)
      : Configuration(Configuration), Files(Files), Result(Result) {}

  Error read(StringRef Path);

  /// Reads all of \p Repo's, those for the desktop and the newest first. One
  /// that cannot be read gets a note.
  void readAll(const Repository &Repo);

  /// Those that gave a source, each with its configuration.
  ArrayRef<std::pair<std::string, std::string>> used() const { return Used; }

  /// The sources that the projects name, whether they build them or not.
  llvm::StringSet<> mentioned(const Repository &Repo) const;

private:
  StringRef Configuration;
  Snapshot &Files;
  Build &Result;
  std::vector<std::pair<std::string, std::string>> Used;
  llvm::StringSet<> Listed, ProjectFolders;
};

} // namespace clang::tidy::d3d12::audit

#endif
