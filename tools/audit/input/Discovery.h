// The build of a repository that has no database.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_DISCOVERY_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_DISCOVERY_H

#include "tools/audit/CommandLine.h"
#include "tools/audit/input/Build.h"
#include "tools/audit/input/Repository.h"

namespace clang::tidy::d3d12::audit {

/// Whether \p Repo has Direct3D sources, and \p Sources read no COM code.
bool missesAllComCode(ArrayRef<Source> Sources, const Repository &Repo,
                      Snapshot &Files);

/// The compile_commands.json of a build folder in \p Repo, unless it leaves
/// out all of the Direct3D code, as one made for another platform does.
std::optional<std::string> findDatabase(const Repository &Repo,
                                        std::vector<std::string> &Notes);

/// The sources of the solution or project that \p R names. If it names a
/// folder, those of all that are there, and the sources that none of them has.
/// All commands are for cl.exe, which looks in \p SystemFolders by itself.
Expected<Build> discoverSources(const Request &R, const Repository &Repo,
                                std::vector<std::string> SystemFolders,
                                Snapshot &Files);

} // namespace clang::tidy::d3d12::audit

#endif
