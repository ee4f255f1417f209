// One file to compile.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_SOURCE_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_SOURCE_H

#include "llvm/Support/FileSystem/UniqueID.h"
#include <string>
#include <tuple>
#include <vector>

namespace clang::tidy::d3d12::audit {

using Arguments = std::vector<std::string>;

/// A source file with one of its compile commands.
struct Source {
  std::string File;
  std::string Directory;
  /// The compiler and its flags, without the names of input and output.
  Arguments Command;
  /// Why the command is of no use, if so.
  std::string Defect;
  /// Whether it is not worth preprocessing. Such a source is never selected,
  /// and only the text of its own file stands in the way of fixes.
  bool TextOnly = false;
  /// The sources that it includes, as a unity file does.
  std::vector<std::string> Parts;
  /// What the command named, before that flag was taken out.
  std::string Charset;
  /// Whether to ignore the headers that the command names with -include.
  bool WithoutForcedIncludes = false;

  /// Whether it has no code but its parts.
  bool IsUnity = false;
  /// For one that is TextOnly, the files that its #include lines lead to. Empty
  /// if those were not followed.
  std::vector<llvm::sys::fs::UniqueID> Reaches;

  /// The file whose folder has the options. A build folder has none of its own.
  const std::string &leadingFile() const {
    return IsUnity ? Parts.front() : File;
  }
  auto key() const { return std::tie(File, Directory, Command); }
};

} // namespace clang::tidy::d3d12::audit

#endif
