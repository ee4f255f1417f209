// Stand-ins for SDK headers that a project has not fetched.
//
// "third_party/DirectX-Headers/include/directx/d3d12.h" is missing when a
// submodule or a NuGet package is. The last of all include folders answers for
// any such path, by the file's name alone.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_ABSENTCOPIES_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_ABSENTCOPIES_H

#include "tools/audit/parse/Snapshot.h"

namespace clang::tidy::d3d12::audit {

/// That include folder.
std::string absentCopiesFolder();

/// Puts the stand-ins in it.
void addAbsentCopies(Snapshot &Files);

/// \p Base, except that the folder's files are also in any folder below it.
IntrusiveRefCntPtr<llvm::vfs::FileSystem>
withAbsentCopies(IntrusiveRefCntPtr<llvm::vfs::FileSystem> Base);

} // namespace clang::tidy::d3d12::audit

#endif
