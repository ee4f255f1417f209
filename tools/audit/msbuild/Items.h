// The passes that evaluate item definitions and items.

#ifndef D3D12_TIDY_TOOLS_AUDIT_MSBUILD_ITEMS_H
#define D3D12_TIDY_TOOLS_AUDIT_MSBUILD_ITEMS_H

#include "tools/audit/msbuild/Expander.h"

namespace clang::tidy::d3d12::audit::msbuild {

class ItemEvaluator {
public:
  /// \p Listed counts against MaxListed.
  ItemEvaluator(Expander &Values, EvaluatedProject &Project, size_t &Listed)
      : Values(Values), C(Values.C), Project(Project), Listed(Listed) {}

  /// \p E is a child of an ItemDefinitionGroup.
  void define(Element E);
  /// \p E is a child of an ItemGroup.
  void apply(Element E);

private:
  void include(Element E, ItemList &List);
  std::vector<Item> itemsOf(StringRef Entry);
  /// Whether the list in \p Attribute names each of \p Items.
  std::vector<bool> select(StringRef Attribute, ArrayRef<Item> Items);
  void setMetadata(Element E, Table &Metadata, const Scope &In);

  Expander &Values;
  Context &C;
  EvaluatedProject &Project;
  size_t &Listed;
  size_t Count = 0;
};

/// Notes the properties in \p Text that are not set, if \p Name is a setting
/// that lists include folders: the headers in them are going to be missed.
void noteUnsetFolders(StringRef Name, StringRef Text, Expander &Values);

} // namespace clang::tidy::d3d12::audit::msbuild

#endif
