// The Visual Studio solutions and projects of a repository, together.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_SOLUTIONS_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_SOLUTIONS_H

#include "tools/audit/input/Repository.h"
#include "tools/audit/input/Source.h"
#include "tools/audit/parse/Snapshot.h"
#include "llvm/ADT/StringSet.h"

namespace clang::tidy::d3d12::audit {

/// Takes each source from the first solution or project that lists it.
class Solutions {
public:
  /// A solution, or a project that is in none.
  struct Solution {
    std::string Path, Configuration;
    std::vector<Source> Sources;
    std::vector<std::string> Notes;
  };

  Solutions(const Repository &Repo, StringRef Configuration, Snapshot &Files)
      : Repo(Repo), Configuration(Configuration), Files(Files) {}

  Error read(StringRef Path);

  /// Reads all of the repository's, those for the desktop and the newest first.
  /// Returns a note on each that cannot be read.
  std::vector<std::string> readAll();

  ArrayRef<Solution> all() const { return All; }

  /// The sources that the projects name, whether they build them or not.
  llvm::StringSet<> mentioned() const;

private:
  const Repository &Repo;
  StringRef Configuration;
  Snapshot &Files;
  std::vector<Solution> All;
  llvm::StringSet<> Listed, ProjectFolders;
};

} // namespace clang::tidy::d3d12::audit

#endif
