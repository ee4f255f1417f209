// A snapshot as the file system of one compiler.

#include "tools/audit/parse/Snapshot.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12::audit {

namespace fs = llvm::sys::fs;
namespace vfs = llvm::vfs;
using llvm::ErrorOr;
using llvm::MemoryBuffer;

namespace {

class OpenFile : public vfs::File {
public:
  OpenFile(vfs::Status Status, StringRef Text)
      : Status(std::move(Status)), Text(Text) {}

  ErrorOr<vfs::Status> status() override { return Status; }
  ErrorOr<std::unique_ptr<MemoryBuffer>> getBuffer(const Twine &, int64_t, bool,
                                                   bool) override {
    return MemoryBuffer::getMemBuffer(Text, Status.getName());
  }
  std::error_code close() override { return {}; }

private:
  vfs::Status Status;
  StringRef Text;
};

/// Directories are listed from the disk, which only the driver asks for.
class View : public vfs::ProxyFileSystem {
public:
  View(Snapshot &Files, StringRef WorkingDirectory, const Overlay *Edits)
      : ProxyFileSystem(vfs::createPhysicalFileSystem()), Files(Files),
        WorkingDirectory(WorkingDirectory) {
    std::ignore =
        getUnderlyingFS().setCurrentWorkingDirectory(WorkingDirectory);
    if (Edits)
      for (const auto &[Path, Text] : *Edits)
        Edited[Files.find(Path)->status().getUniqueID()] = Text;
  }

  ErrorOr<vfs::Status> status(const Twine &Path) override {
    if (isPrecompiled(Path))
      return ProxyFileSystem::status(Path);
    Snapshot::Entry *File = find(Path);
    if (!File)
      return std::errc::no_such_file_or_directory;
    auto Edit = Edited.find(File->status().getUniqueID());
    if (Edit != Edited.end())
      return statusOf(*File, Edit->second.size());
    // Clang takes a text of another size for a file that has changed.
    bool Converted =
        File->status().isRegularFile() && File->encoding().converts();
    return statusOf(*File,
                    Converted ? File->text().size() : File->status().getSize());
  }

  bool exists(const Twine &Path) override {
    return isPrecompiled(Path) ? bool(status(Path)) : find(Path) != nullptr;
  }

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    if (isPrecompiled(Path))
      return ProxyFileSystem::openFileForRead(Path);
    Snapshot::Entry *File = find(Path);
    if (!File)
      return std::errc::no_such_file_or_directory;
    auto Edit = Edited.find(File->status().getUniqueID());
    ErrorOr<StringRef> Text =
        Edit == Edited.end() ? File->contents() : Edit->second;
    if (!Text)
      return Text.getError();
    return std::make_unique<OpenFile>(statusOf(*File, Text->size()), *Text);
  }

  ErrorOr<std::string> getCurrentWorkingDirectory() const override {
    return WorkingDirectory;
  }

private:
  /// These are large and made by this run, so they are mapped and not copied.
  static bool isPrecompiled(const Twine &Path) {
    SmallString<256> Whole;
    return Path.toStringRef(Whole).ends_with(".pch");
  }

  Snapshot::Entry *find(const Twine &Path) {
    SmallString<256> Buffer;
    const StringRef Whole = Path.toStringRef(Buffer);
    return llvm::sys::path::is_absolute(Whole)
               ? Files.find(Whole)
               : Files.find(absolutePath(Whole, WorkingDirectory));
  }

  static vfs::Status statusOf(const Snapshot::Entry &File, uint64_t Size) {
    vfs::Status Status = vfs::Status::copyWithNewSize(File.status(), Size);
    // Clang then calls the file by this name, however it was asked for.
    Status.ExposesExternalVFSPath = true;
    return Status;
  }

  Snapshot &Files;
  std::string WorkingDirectory;
  std::map<fs::UniqueID, StringRef> Edited;
};

} // namespace

IntrusiveRefCntPtr<vfs::FileSystem> Snapshot::view(StringRef WorkingDirectory,
                                                   const Overlay *Edited) {
  return llvm::makeIntrusiveRefCnt<View>(*this, WorkingDirectory, Edited);
}

} // namespace clang::tidy::d3d12::audit
