// What the name of a file says about it.

#include "tools/audit/input/FileNames.h"
#include "tools/audit/msbuild/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace clang::tidy::d3d12::audit {

namespace path = llvm::sys::path;
using msbuild::fileNameOf;

static llvm::Regex wholeName(const Twine &Pattern) {
  return llvm::Regex(("^(" + Pattern + ")$").str(), llvm::Regex::IgnoreCase);
}

FileKind kindOf(StringRef Path) {
  static const llvm::StringMap<FileKind> Kinds = [] {
    constexpr std::pair<FileKind, StringRef> Table[] = {
        {FileKind::C, ".c"},
        {FileKind::CXX, ".c++ .cc .cp .cpp .cxx"},
        {FileKind::ModuleUnit, ".c++m .ccm .cppm .cxxm .ixx .mpp .mxx"},
        {FileKind::Header, ".h .h++ .hh .hpp .hxx"},
        {FileKind::Extension, ".cu .cuh .hip .mm"},
        {FileKind::Solution, ".sln .slnx"},
        {FileKind::VisualStudioProject, ".vcxproj"},
        {FileKind::BuildScript,
         ".bazel .cmake .gn .gni .lua .props .vcxitems "
         "build.bat cmakelists.txt compile_flags.txt makefile meson.build"}};
    llvm::StringMap<FileKind> Result;
    for (auto [Kind, Names] : Table)
      for (StringRef Name : llvm::split(Names, ' '))
        Result[Name] = Kind;
    return Result;
  }();
  std::string Name = fileNameOf(Path).lower();
  FileKind Kind = Kinds.lookup(path::extension(Name));
  return Kind == FileKind::Other ? Kinds.lookup(Name) : Kind;
}

bool isSource(StringRef Path) {
  return llvm::is_contained({FileKind::C, FileKind::CXX, FileKind::ModuleUnit},
                            kindOf(Path));
}

bool isForOtherPlatform(StringRef RelativePath) {
  static constexpr StringRef Platforms[] = {
      "android",    "apple",   "arm64",   "cocoa",     "darwin",   "durango",
      "emscripten", "freebsd", "gdk",     "gdkw",      "gdkx",     "ios",
      "linux",      "mac",     "macos",   "macosx",    "orbis",    "os2",
      "osx",        "posix",   "ps4",     "ps5",       "scarlett", "unix",
      "uwp",        "wasm",    "wayland", "windows10", "winrt",    "x11",
      "xbox",       "xboxone", "xdk"};
  std::string Lower = RelativePath.lower();
  SmallVector<StringRef, 16> Words;
  llvm::SplitString(Lower, Words, "/_-. ");
  return llvm::any_of(Words, [](StringRef Word) {
    return std::binary_search(std::begin(Platforms), std::end(Platforms), Word);
  });
}

bool isPrefixHeader(StringRef Path) {
  static constexpr StringRef Names[] = {"pch", "precomp", "precompiled",
                                        "stdafx"};
  return kindOf(Path) == FileKind::Header &&
         llvm::is_contained(Names, path::stem(fileNameOf(Path)).lower());
}

bool isComHeader(StringRef Name) {
  static const llvm::Regex Pattern = wholeName(
      "(directx/)?(d3d(9|1[012])(_[0-9]|on12|sdklayers|shader|video|_xs?)?|"
      "d3dx12|d3dcommon|d3dcompiler|dxgi(1_[0-9]|debug)?|dxcore|d2d1(_[0-9])?|"
      "dwrite(_[0-9])?|dxcapi|unknwn|objbase|combaseapi|comdef|atlbase|"
      "atlcomcli|wincodec|wrl|wrl/client|wil/com|winrt/base)\\.h");
  return Pattern.match(Name);
}

bool isWindowsHeader(StringRef Name) {
  static const llvm::Regex Pattern = wholeName(
      "(windows|windowsx|windef|winbase|winnt|winerror|winsock2|winapifamily|"
      "winsdkver|sdkddkver|shellapi|shlobj|shlwapi|rpc|rpcndr|ole2|oaidl|ocidl|"
      "guiddef|initguid|basetsd|crtdbg|tchar|intrin|directxmath)\\.h");
  return Pattern.match(Name) || isComHeader(Name);
}

bool isRedistributedHeader(StringRef Name) {
  static const llvm::Regex Pattern =
      wholeName("(d3dx?12|d3dcommon|dxc|dxgiformat|directx|pix).*");
  return Pattern.match(fileNameOf(Name)) || Name.starts_with("wil/") ||
         Name.starts_with("winrt/");
}

bool isStandardCHeader(StringRef Name) {
  static constexpr StringRef Names[] = {
      "assert",   "complex", "ctype",   "errno",  "fcntl",  "fenv",  "float",
      "inttypes", "io",      "limits",  "locale", "malloc", "math",  "setjmp",
      "signal",   "stdarg",  "stdbool", "stddef", "stdint", "stdio", "stdlib",
      "string",   "time",    "uchar",   "wchar",  "wctype"};
  return Name.consume_back(".h") && llvm::is_contained(Names, Name);
}

} // namespace clang::tidy::d3d12::audit
