// Which files of a repository a source reads.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_INCLUDEGRAPH_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_INCLUDEGRAPH_H

#include "tools/audit/input/HeaderMaps.h"
#include "tools/audit/input/Outline.h"
#include "tools/audit/input/Repository.h"

namespace clang::tidy::d3d12::audit {

class Workers;

/// Follows #include lines without preprocessing, and looks in the repository
/// for the files that a command does not find.
class IncludeGraph {
public:
  enum class Inference {
    /// For commands that a project gave: only files without a namesake.
    Unique,
    Nearest
  };

  struct File {
    Snapshot::Entry *Entry;
    Subjects Names;
    std::vector<Include> Includes;
    bool IncludesComHeader = false;
  };

  struct Reach {
    /// The source comes first. System headers are left out.
    std::vector<const File *> Files;
    InferredIncludes Inferred;
  };

  IncludeGraph(const Repository &Repo, Snapshot &Files,
               std::vector<std::string> SystemFolders)
      : Repo(Repo), Files(Files), SystemFolders(std::move(SystemFolders)) {}

  /// Only saves time.
  void readAhead(ArrayRef<StringRef> Paths, Workers &Pool);

  const File &file(Snapshot::Entry &Entry);

  /// \p S has a cl command, and its file exists.
  Reach reach(const Source &S, Inference How);

  /// Whether neither the repository nor the system has such a file.
  bool isMissing(const Include &I, const File &Includer);

private:
  /// What an #include may mean.
  struct Edge {
    /// In lower case.
    std::string Key;
    /// Those nearest to the including file.
    SmallVector<Snapshot::Entry *, 1> Targets;
    /// Where the choice has to be recorded, if the command does not make it.
    InferredIncludes::Names InferredIncludes::*Map = nullptr;
    bool HasNamesakes = false;
    /// See InferredIncludes::Substitutes.
    StringRef Substitute;
  };

  /// The include folders of some commands, and what follows from them.
  using Folders = std::vector<std::string>;
  using Edges = std::map<const File *, std::vector<Edge>>;

  std::optional<Edge> resolve(const Include &I, StringRef Includer,
                              const Folders &Own);
  std::optional<Edge> infer(const Include &I, StringRef Includer);
  /// The largest of that name, since the first may only wrap it.
  Snapshot::Entry *systemHeader(StringRef Name);
  StringRef substituteFor(StringRef Name);
  Snapshot::Entry *findIn(ArrayRef<std::string> Folders, StringRef Name);
  SmallVector<Snapshot::Entry *, 1> nearest(ArrayRef<StringRef> Candidates,
                                            StringRef Name, StringRef Includer);

  const Repository &Repo;
  Snapshot &Files;
  const Folders SystemFolders;
  llvm::StringMap<Snapshot::Entry *> SystemHeaders;
  std::map<Snapshot::Entry *, File> Known;
  std::map<Folders, Edges> Resolved;
};

} // namespace clang::tidy::d3d12::audit

#endif
