// What the text of a file shows, before it has a compile command.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_OUTLINE_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_OUTLINE_H

#include "tools/audit/parse/Snapshot.h"

namespace clang::tidy::d3d12::audit {

struct Include {
  /// As written.
  StringRef Name;
  bool IsAngled;
};

/// The word after the name of \p D, which is a directive of \p Text.
StringRef operandOf(const dependency_directives_scan::Directive &D,
                    StringRef Text);

/// Those of all branches of #if, and none whose name comes from a macro.
std::vector<Include> includesOf(Snapshot::Entry &File);

/// What a file's code names. Comments and literals do not count.
struct Subjects {
  bool Direct3D = false;
  /// Also true of Direct3D.
  bool Com = false;
  bool Handles = false;
};

Subjects subjectsOf(StringRef Text);
bool namesDirect3D(StringRef Text);

/// What the #if directives of a file depend on.
struct Conditions {
  std::vector<StringRef> Tested;
  /// The macros that must be defined for most of the Direct3D code to be seen.
  std::vector<StringRef> Switches;

  /// An #include or an #error that is seen unless a macro is defined.
  struct Avoidable {
    StringRef Macro;
    std::optional<Include> Included;
  };
  std::vector<Avoidable> Avoidables;
};

/// Whether \p Macro has Direct3D 12 in its name.
bool namesVersion12(StringRef Macro);

Conditions conditionsOf(StringRef Text);

bool definesMacro(Snapshot::Entry &File, StringRef Name);

/// Calls that give wide literals to functions such as MessageBox(), less those
/// that give narrow ones.
int votesForUnicode(StringRef Text);

/// Adds the names that \p File follows with '('.
void addCallees(Snapshot::Entry &File, bool OnlyOfMacros,
                llvm::DenseSet<StringRef> &Names);

/// The functions that a text defines.
struct Bodies {
  /// The plain names of those that have a COM type in their signature.
  llvm::DenseSet<StringRef> Defined;
  /// The names in the bodies and initializers of all.
  llvm::DenseSet<StringRef> Named;
};

Bodies bodiesOf(StringRef Text);

/// The functions defined in \p Text that may end the program, or always throw.
std::vector<StringRef> functionsThatMayNotReturn(StringRef Text);

} // namespace clang::tidy::d3d12::audit

#endif
