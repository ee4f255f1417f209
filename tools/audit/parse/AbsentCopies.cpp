// Stand-ins for SDK headers that a project has not fetched.

#include "tools/audit/parse/AbsentCopies.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12::audit {

namespace path = llvm::sys::path;
namespace vfs = llvm::vfs;

/// The headers that Microsoft also hands out apart from the Windows SDK.
static constexpr StringRef Packaged[] = {"d3d12.h",
                                         "d3d12sdklayers.h",
                                         "d3d12shader.h",
                                         "d3d12video.h",
                                         "d3dcommon.h",
                                         "d3dx12.h",
                                         "DirectXCollision.h",
                                         "DirectXColors.h",
                                         "DirectXMath.h",
                                         "DirectXPackedVector.h",
                                         "dxcapi.h",
                                         "dxcore.h",
                                         "dxgicommon.h",
                                         "dxgiformat.h",
                                         "dxguids.h",
                                         "pix3.h"};

std::string absentCopiesFolder() { return Snapshot::memoryPath("absent"); }

void addAbsentCopies(Snapshot &Files) {
  for (StringRef Name : Packaged)
    Files.addFile(absolutePath(Name, absentCopiesFolder()),
                  ("#include <" + Name + ">\n").str());
}

namespace {

class AnyDepth : public vfs::ProxyFileSystem {
public:
  using ProxyFileSystem::ProxyFileSystem;

  llvm::ErrorOr<vfs::Status> status(const Twine &Path) override {
    llvm::ErrorOr<vfs::Status> Found = ProxyFileSystem::status(flatten(Path));
    // Clang asks for a file's folder first. It takes no folder for a header.
    if (!Found && isBelow(Path.str()))
      return ProxyFileSystem::status(Folder);
    return Found;
  }

  llvm::ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    return ProxyFileSystem::openFileForRead(flatten(Path));
  }

private:
  bool isBelow(StringRef Path) const {
    return Path.consume_front(Folder) && !Path.empty();
  }

  std::string flatten(const Twine &Name) const {
    std::string Path = Name.str();
    return isBelow(Path)
               ? absolutePath(path::filename(Path, path::Style::windows),
                              Folder)
               : Path;
  }

  const std::string Folder = absentCopiesFolder();
};

} // namespace

IntrusiveRefCntPtr<vfs::FileSystem>
withAbsentCopies(IntrusiveRefCntPtr<vfs::FileSystem> Base) {
  return llvm::makeIntrusiveRefCnt<AnyDepth>(std::move(Base));
}

} // namespace clang::tidy::d3d12::audit
