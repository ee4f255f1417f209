// An evaluated project: its properties, item definitions and items.

#ifndef D3D12_TIDY_TOOLS_AUDIT_MSBUILD_EVALUATEDPROJECT_H
#define D3D12_TIDY_TOOLS_AUDIT_MSBUILD_EVALUATEDPROJECT_H

#include "tools/audit/msbuild/Text.h"
#include <vector>

namespace clang::tidy::d3d12::audit::msbuild {

struct Item {
  /// As the project spells it, without escapes.
  std::string Identity;
  std::string FullPath;
  /// The folders that wildcards matched.
  std::string RecursiveDir;
  /// Without what the item definitions give.
  Table Metadata;
};

/// The items of one type, such as ClCompile.
struct ItemList {
  Table Definition;
  std::vector<Item> Items;

  /// The metadata \p Name: well-known, the item's own or the definition's.
  std::string escaped(const Item &I, StringRef Name) const;
  /// The same, trimmed and without escapes.
  std::string value(const Item &I, StringRef Name) const;
  bool isTrue(const Item &I, StringRef Name) const {
    return toBool(value(I, Name)) == true;
  }
};

/// Whether the metadata \p Name follows from an item's path, like "Filename".
bool isWellKnown(StringRef Name);

/// Replaces each "%(Name)" and "%(Type.Name)" for which \p Lookup has a value.
/// Stops early once the result is longer than \p Limit.
std::string replaceMetadata(
    StringRef Text, size_t Limit,
    llvm::function_ref<std::optional<std::string>(StringRef Name)> Lookup);

struct EvaluatedProject {
  std::string Path;
  Table Properties;
  /// By type, in lower case.
  llvm::StringMap<ItemList> Lists;

  StringRef folder() const { return folderOf(Path); }
  /// Trimmed and without escapes.
  std::string property(StringRef Name) const;
  bool isTrue(StringRef Name) const { return toBool(property(Name)) == true; }
  const ItemList &list(StringRef Type) const;
};

} // namespace clang::tidy::d3d12::audit::msbuild

#endif
