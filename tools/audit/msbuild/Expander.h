// Fills in "%(Metadata)", "$(Property)" and "@(Items)".

#ifndef D3D12_TIDY_TOOLS_AUDIT_MSBUILD_EXPANDER_H
#define D3D12_TIDY_TOOLS_AUDIT_MSBUILD_EXPANDER_H

#include "tools/audit/msbuild/EvaluatedProject.h"
#include "tools/audit/msbuild/Functions.h"

namespace clang::tidy::d3d12::audit::msbuild {

/// What text may refer to besides properties, which depends on the pass.
struct Scope {
  /// The type whose item or definition is being evaluated.
  const ItemList *List = nullptr;
  /// Null in a definition.
  const Item *Subject = nullptr;
  bool SeesItems = false;
};

class Expander {
public:
  Expander(Context &C, const EvaluatedProject &Project)
      : C(C), Project(Project) {}

  /// The result still has its escapes. What cannot be evaluated is noted, and
  /// gives no text.
  std::string expand(StringRef Text, const Scope &In = {});

  /// The items of \p Reference, which is one whole "@(...)".
  std::vector<Item> items(StringRef Reference);

  /// Nothing if it is not set.
  std::optional<std::string> property(StringRef Name);

  Context &C;
  const EvaluatedProject &Project;

private:
  using Replacer = std::string (Expander::*)(StringRef Reference);

  std::string replace(StringRef Text, StringRef Opening, Replacer With);
  std::string expandProperty(StringRef Reference);
  std::string expandItems(StringRef Reference);
  std::optional<Value> evaluateChain(StringRef Text);
  std::optional<Value> applyMember(Value Subject, StringRef &Rest);
  std::optional<Value> call(StringRef Name, std::vector<std::string> Arguments,
                            StringRef &Rest);
  bool fits(size_t Bytes);
};

} // namespace clang::tidy::d3d12::audit::msbuild

#endif
