// Small helpers that all of d3d12-audit uses.

#ifndef D3D12_TIDY_TOOLS_AUDIT_SUPPORT_H
#define D3D12_TIDY_TOOLS_AUDIT_SUPPORT_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/JSON.h"
#include <string>

namespace clang::tidy::d3d12::audit {

using llvm::createStringError;
using llvm::Error;
namespace json = llvm::json;

/// 128 bits, in hexadecimal, that are the same on every machine.
std::string hashOf(StringRef Bytes);

/// Collects values to hash, keeping their boundaries. Baselines store such
/// hashes, so the bytes for a value must never change.
class Hasher {
public:
  Hasher &operator<<(StringRef Value);
  Hasher &operator<<(uint64_t Value);
  std::string finish() const { return hashOf(Bytes); }

private:
  std::string Bytes;
};

/// \p Path as seen from \p Directory, or from the working directory.
std::string absolutePath(StringRef Path, StringRef Directory = "");

/// \p Path from \p Root with forward slashes, or nothing if it lies outside.
std::optional<std::string> pathBelow(StringRef Root, StringRef Path);

/// On any host.
std::string withForwardSlashes(StringRef Path);

/// The innermost of \p Start and the folders around it that \p Accepts, if any.
std::string innermost(StringRef Start,
                      llvm::function_ref<bool(StringRef)> Accepts);

/// The Git work tree that holds \p Folder, if any.
std::string workTreeOf(StringRef Folder);

/// Starts a note on the standard error.
raw_ostream &note();

/// As in "1 file" and "2 files".
std::string counted(size_t Count, StringRef Noun);

/// More than this many of a kind in the notes would bury the report.
constexpr size_t MaxListed = 3;

/// As in "a, b, c and 2 more".
std::string firstOf(ArrayRef<std::string> Items, bool All);

/// Reads a text file that is in UTF-8 or, with a byte-order mark, UTF-16.
Expected<std::string> readText(StringRef Path);

/// A JSON string for people to read. Bytes that are not UTF-8 are replaced.
std::string readable(StringRef Bytes);

/// Replaces the file at \p Path in one step, or else leaves it as it is. It
/// keeps its mode and the links to it by name. A device or a pipe is written
/// to, and so is the standard output for "-".
Error replaceFile(StringRef Path,
                  llvm::function_ref<void(raw_ostream &)> Write);

} // namespace clang::tidy::d3d12::audit

#endif
