// What the name of a file says about it.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_FILENAMES_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_FILENAMES_H

#include "tools/audit/Support.h"

namespace clang::tidy::d3d12::audit {

enum class FileKind {
  Other,
  C,
  CXX,
  ModuleUnit,
  Header,
  /// CUDA, HIP or Objective-C++, which may use the project's classes.
  Extension,
  Solution,
  VisualStudioProject,
  /// Read by a build system, or by a Visual Studio project.
  BuildScript
};

FileKind kindOf(StringRef Path);

/// Whether it is C, C++ or a module unit.
bool isSource(StringRef Path);

/// Whether a word of \p RelativePath names a platform other than 64-bit desktop
/// Windows, as in 'linux/Window.cpp' or 'Game_UWP.sln'.
bool isForOtherPlatform(StringRef RelativePath);

/// Whether it has one of the usual names of a precompiled header.
bool isPrefixHeader(StringRef Path);

// These take the name in an #include.

/// Whether only an SDK for Windows has a header of this name.
bool isWindowsHeader(StringRef Name);
/// Whether it is one of those, and declares COM interfaces.
bool isComHeader(StringRef Name);
/// Whether projects bring their own, newer release of this header of an SDK.
bool isRedistributedHeader(StringRef Name);
bool isStandardCHeader(StringRef Name);

} // namespace clang::tidy::d3d12::audit

#endif
