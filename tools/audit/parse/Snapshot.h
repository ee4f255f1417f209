// The files of one run, each read once.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_SNAPSHOT_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_SNAPSHOT_H

#include "tools/audit/parse/Encoding.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/DependencyDirectivesScanner.h"
#include "llvm/ADT/CachedHashString.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <map>
#include <mutex>

namespace clang::tidy::d3d12::audit {

/// New contents for some files, by path.
using Overlay = std::map<std::string, std::string>;

/// The file system as one run sees it. Every parse, hash, printed line and
/// edit refers to the same bytes, even if a file changes during the run.
/// All methods are thread-safe.
class Snapshot {
public:
  /// Changes the text of a file as it is read.
  using Filter = void (*)(MutableArrayRef<char> Text);
  using Directives = ArrayRef<dependency_directives_scan::Directive>;

  /// A file or directory.
  class Entry {
  public:
    /// Absolute, in the letter case that it has on disk.
    StringRef path() const { return Status.getName(); }
    const llvm::vfs::Status &status() const { return Status; }
    /// In UTF-8 and null-terminated, or why the file cannot be read or
    /// converted.
    llvm::ErrorOr<StringRef> contents();
    /// Such a file may do anything with any name.
    bool isUnreadable() { return !contents(); }
    /// The file as it is stored, and how that differs from contents().
    StringRef bytes();
    const Encoding &encoding();
    /// The contents, or nothing if they cannot be read.
    StringRef text();
    /// Turns \p Pieces of the contents, which are ASCII, into spaces. Not
    /// thread-safe, and only for a file that has not been parsed yet.
    void hide(ArrayRef<StringRef> Pieces);
    /// The hash of the contents.
    StringRef hash();
    /// The preprocessor directives alone, which are much quicker to go through.
    std::optional<Directives> directives();
    /// Whether the identifier \p Name occurs anywhere in the contents.
    bool mentions(llvm::CachedHashStringRef Name) {
      return words().contains(Name);
    }
    const llvm::DenseSet<llvm::CachedHashStringRef> &words();
    /// Where the lines of the contents start.
    SrcMgr::LineOffsetMapping lines();

  private:
    friend Snapshot;
    std::error_code read();

    Snapshot *Owner = nullptr;
    llvm::vfs::Status Status;
    /// The names in a directory, by their lower-case spelling.
    std::optional<llvm::StringMap<std::string>> Names;
    std::once_flag Read, Hashed, Scanned, Indexed, Counted;
    std::unique_ptr<llvm::MemoryBuffer> Buffer;
    /// Only where it differs from the contents.
    std::unique_ptr<llvm::MemoryBuffer> Original;
    Encoding Stored;
    std::error_code ReadError;
    std::string Hash;
    SmallVector<dependency_directives_scan::Token, 0> Tokens;
    SmallVector<dependency_directives_scan::Directive, 0> Scan;
    llvm::DenseSet<llvm::CachedHashStringRef> Words;
    llvm::BumpPtrAllocator LineStorage;
    SrcMgr::LineOffsetMapping Lines;
  };

  explicit Snapshot(bool IgnoreCase = false, Filter OnRead = nullptr)
      : IgnoreCase(IgnoreCase), OnRead(OnRead) {}

  /// Null if nothing is at the absolute \p Path.
  Entry *find(StringRef Path);

  /// The one name of a file that has several.
  std::string canonical(StringRef Path);

  /// The contents of the file at \p Path, or nothing if it cannot be read.
  StringRef text(StringRef Path);

  /// Gives the character set, if any, that the command of the source \p File
  /// names. A header gets that of the nearest source. An empty \p File stands
  /// for all that have none. Files that have been read stay as they are.
  void nameCharset(StringRef File, StringRef Charset);

  /// Where the files that exist only in memory are.
  static std::string memoryPath(const Twine &Name);
  void addFile(StringRef Path, StringRef Contents);
  void addLink(StringRef Path, Entry &Target);

  /// The snapshot for one compiler, with \p Edited in place of the real files.
  IntrusiveRefCntPtr<llvm::vfs::FileSystem>
  view(StringRef WorkingDirectory, const Overlay *Edited = nullptr);

private:
  std::string charsetOf(StringRef File);
  Entry *lookUp(StringRef Path);
  Entry *lookUpIn(Entry &Directory, StringRef Name);
  Entry *lookUpOnDisk(StringRef Path);
  Entry &addEntry(StringRef Path, llvm::sys::fs::file_type Type, size_t Size);
  void addName(StringRef Path, Entry &Target);

  const bool IgnoreCase;
  const Filter OnRead;
  std::mutex Mutex;
  llvm::StringMap<Entry> Entries;
  llvm::StringMap<Entry *> Lookups;
  /// Of sources and the folders that hold them.
  llvm::StringMap<std::string> Charsets;
};

} // namespace clang::tidy::d3d12::audit

#endif
