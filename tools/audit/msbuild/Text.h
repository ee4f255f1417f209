// MSBuild's strings: escapes, lists and paths.

#ifndef D3D12_TIDY_TOOLS_AUDIT_MSBUILD_TEXT_H
#define D3D12_TIDY_TOOLS_AUDIT_MSBUILD_TEXT_H

#include "tools/audit/Support.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"
#include <optional>
#include <vector>

namespace clang::tidy::d3d12::audit::msbuild {

/// Values by name, in any letter case. MSBuild keeps values escaped until they
/// are used, so that "%3B" does not end an entry of a list.
class Table {
public:
  const std::string *find(StringRef Name) const;
  void set(StringRef Name, std::string Escaped);
  /// Takes over all values of \p Other.
  void merge(const Table &Other);
  size_t bytes() const;

private:
  llvm::StringMap<std::string> Values;
};

std::string escape(StringRef Text);
std::string unescape(StringRef Text);

/// The entries between the semicolons, trimmed, without the empty ones.
SmallVector<StringRef> splitList(StringRef Text);

/// The words of a Windows command line.
std::vector<std::string> splitCommand(StringRef Line);

/// The value, if the word at \p At is \p Flag after '/' or '-'. Moves \p At on
/// if the value is the next word.
std::optional<StringRef> takeFlag(ArrayRef<std::string> Words, size_t &At,
                                  StringRef Flag);

/// The position of the ')' for the '(' at \p Open, passing over quotes, or
/// npos.
size_t closingParenthesis(StringRef Text, size_t Open);

/// The position of the quote that ends the one at \p Open, passing over those
/// inside "$(...)" and "@(...)", or npos.
size_t closingQuote(StringRef Text, size_t Open);

/// The name of a property, an item type or a function that starts \p Text.
StringRef leadingName(StringRef Text);

std::optional<bool> toBool(StringRef Text);
std::optional<double> toNumber(StringRef Text);
/// Negative, zero or positive, or nothing unless both are like "17.4.1".
std::optional<int> compareVersions(StringRef A, StringRef B);

/// \p Text in quotes for a message, on one line and cut short if it is long.
std::string quote(StringRef Text);

// On every system, these take either kind of slash and know drive letters.

bool isRooted(StringRef Path);
bool endsWithSlash(StringRef Path);
std::string withSlash(StringRef Folder);
StringRef folderOf(StringRef Path);
StringRef fileNameOf(StringRef Path);
StringRef stemOf(StringRef Path);
StringRef extensionOf(StringRef Path);
/// \p Path as seen from \p Folder, with forward slashes and without dots.
std::string fullPath(StringRef Path, StringRef Folder);

} // namespace clang::tidy::d3d12::audit::msbuild

#endif
