// Small helpers that all of d3d12-audit uses.

#include "tools/audit/Support.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/WithColor.h"
#include "llvm/Support/xxhash.h"
#include <charconv>

namespace clang::tidy::d3d12::audit {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

std::string hashOf(StringRef Bytes) {
  llvm::XXH128_hash_t Hash =
      llvm::xxh3_128bits(llvm::arrayRefFromStringRef(Bytes));
  return llvm::formatv("{0:x-16}{1:x-16}", Hash.high64, Hash.low64);
}

Hasher &Hasher::operator<<(StringRef Value) {
  *this << Value.size();
  Bytes += Value;
  return *this;
}

Hasher &Hasher::operator<<(uint64_t Value) {
  char Text[std::numeric_limits<uint64_t>::digits10 + 2];
  char *End = std::to_chars(Text, std::end(Text) - 1, Value).ptr;
  *End++ = ':';
  Bytes.append(Text, End - Text);
  return *this;
}

std::string absolutePath(StringRef Path, StringRef Directory) {
  SmallString<256> Result(path::is_absolute(Path) ? "" : Directory);
  path::append(Result, Path);
  std::ignore = fs::make_absolute(Result);
  path::remove_dots(Result);
  return std::string(Result);
}

std::optional<std::string> pathBelow(StringRef Root, StringRef Path) {
  if (!Path.consume_front(Root.rtrim("/\\")) || Path.empty() ||
      !path::is_separator(Path.front()))
    return std::nullopt;
  return path::convert_to_slash(Path.drop_front());
}

std::string withForwardSlashes(StringRef Path) {
  return path::convert_to_slash(Path, path::Style::windows);
}

std::string innermost(StringRef Start,
                      llvm::function_ref<bool(StringRef)> Accepts) {
  while (!Start.empty() && !Accepts(Start))
    Start = path::parent_path(Start);
  return Start.str();
}

std::string workTreeOf(StringRef Folder) {
  return innermost(Folder, [](StringRef Each) {
    return fs::exists(absolutePath(".git", Each));
  });
}

raw_ostream &note() {
  return llvm::WithColor::note(llvm::errs(), "d3d12-audit");
}

std::string counted(size_t Count, StringRef Noun) {
  return llvm::formatv("{0} {1}{2}", Count, Noun, Count == 1 ? "" : "s");
}

std::string firstOf(ArrayRef<std::string> Items, bool All) {
  if (All || Items.size() <= MaxListed)
    return llvm::join(Items, ", ");
  return llvm::join(Items.take_front(MaxListed), ", ") + " and " +
         std::to_string(Items.size() - MaxListed) + " more";
}

Expected<std::string> readText(StringRef Path) {
  auto Buffer = llvm::MemoryBuffer::getFile(Path);
  if (!Buffer)
    return llvm::createFileError(Path, Buffer.getError());
  StringRef Text = (*Buffer)->getBuffer();
  ArrayRef<char> Bytes(Text.begin(), Text.end());
  std::string Converted;
  if (llvm::hasUTF16ByteOrderMark(Bytes) && Bytes.size() % 2 == 0 &&
      llvm::convertUTF16ToUTF8String(Bytes, Converted))
    return Converted;
  Text.consume_front("\xEF\xBB\xBF");
  return Text.str();
}

std::string readable(StringRef Bytes) {
  return json::isUTF8(Bytes) ? Bytes.str() : json::fixUTF8(Bytes);
}

static std::error_code writeTo(StringRef Path,
                               llvm::function_ref<void(raw_ostream &)> Write) {
  std::error_code EC;
  llvm::raw_fd_ostream OS(Path, EC);
  if (EC)
    return EC;
  Write(OS);
  // Some file systems tell of a full disk only when the file is closed.
  Path == "-" ? OS.flush() : OS.close();
  EC = OS.error();
  OS.clear_error();
  return EC;
}

// LLVM's writeToOutput() puts a file in place even if it was cut short.
Error replaceFile(StringRef Path,
                  llvm::function_ref<void(raw_ostream &)> Write) {
  auto Result = [&](std::error_code EC) {
    return EC ? llvm::createFileError(Path, EC) : Error::success();
  };
  fs::file_status Old;
  const bool Exists = !fs::status(Path, Old);
  if (Path == "-" || (Exists && !fs::is_regular_file(Old)))
    return Result(writeTo(Path, Write));
  SmallString<256> Target, Suffix;
  if (!Exists || fs::real_path(Path, Target))
    Target = Path;
  fs::createUniquePath(".%%%%%%%%.tmp", Suffix, /*MakeAbsolute=*/false);
  const std::string Temporary = (Target + Suffix).str();
  llvm::sys::RemoveFileOnSignal(Temporary);
  std::error_code EC = writeTo(Temporary, Write);
  if (!EC && Exists)
    EC = fs::setPermissions(Temporary, Old.permissions());
  if (!EC)
    EC = fs::rename(Temporary, Target);
  if (EC)
    std::ignore = fs::remove(Temporary);
  llvm::sys::DontRemoveFileOnSignal(Temporary);
  return Result(EC);
}

} // namespace clang::tidy::d3d12::audit
