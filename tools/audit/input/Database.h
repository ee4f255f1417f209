// From compile commands to sources.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_DATABASE_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_DATABASE_H

#include "tools/audit/input/Build.h"
#include "tools/audit/input/Relocation.h"

namespace clang::tidy::d3d12::audit {

constexpr StringRef DatabaseName = "compile_commands.json";

/// Removes the flags for character sets, which Clang rejects, and returns that
/// of the source.
std::string takeCharset(Arguments &Command);

/// Puts \p Sources in order of their paths, with each command once.
void sortSources(std::vector<Source> &Sources);

/// The result is sorted.
std::vector<Source> toSources(std::vector<tooling::CompileCommand> Commands,
                              Snapshot &Files, const Relocation &Moved = {});

/// The C and C++ files of the compile_commands.json at \p Path, each command
/// once, in order of their paths. A database without any is an error.
Expected<Build> loadDatabase(StringRef Path, Snapshot &Files);

/// The same for \p Paths, files or folders, that are all compiled with \p
/// Flags.
Expected<Build> sourcesWithFlags(ArrayRef<std::string> Paths,
                                 const Arguments &Flags, Snapshot &Files);

/// Adds the files of FileKind::Extension at \p Paths, for their text alone.
void addExtensions(Build &To, ArrayRef<std::string> Paths);

} // namespace clang::tidy::d3d12::audit

#endif
