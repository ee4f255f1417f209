// The property functions, as in "$([MSBuild]::Add(1, 2))".

#ifndef D3D12_TIDY_TOOLS_AUDIT_MSBUILD_FUNCTIONS_H
#define D3D12_TIDY_TOOLS_AUDIT_MSBUILD_FUNCTIONS_H

#include "tools/audit/msbuild/Context.h"

namespace clang::tidy::d3d12::audit::msbuild {

/// What a function returns. Numbers and truth values are text, as they will be
/// in a property.
struct Value {
  enum class Kind { Text, Array, Escaped };
  Kind Is = Kind::Text;
  /// One, except in an array.
  std::vector<std::string> Parts;

  static Value text(const Twine &Text) { return {Kind::Text, {Text.str()}}; }
};

struct Call {
  Context &C;
  /// What relative paths start from.
  StringRef ProjectFolder;
  /// Without escapes. A method's string comes first.
  std::vector<std::string> Arguments;
};

/// \p Name is like "System.IO.Path::Combine", or like "Trim" for a method of a
/// string. Nothing if the function is not known or rejects the arguments.
std::optional<Value> callFunction(StringRef Name, const Call &With);

} // namespace clang::tidy::d3d12::audit::msbuild

#endif
