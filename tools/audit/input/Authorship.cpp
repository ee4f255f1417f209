// Which files are not the project's own.

#include "tools/audit/input/Authorship.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace clang::tidy::d3d12::audit {

namespace path = llvm::sys::path;

bool isGeneratedSdkHeader(StringRef Text) {
  return Text.take_front(2048).contains("File created by MIDL compiler");
}

/// Near the top of one of Microsoft's handwritten SDK headers, and of no code
/// that uses it. The headers that these include need no mark of their own.
static constexpr StringRef SdkMarks[] = {
    "#define __D3DX12_H__",         "#error D3DX12 requires C++",
    "#define __D3D11SHADER_H__",    "#define __D3D12SHADER_H__",
    "#define __D3DCOMPILER_H__",    "#define __dxgicommon_h__",
    "#define __dxgiformat_h__",     "#define __dxgitype_h__",
    "#define _DXCOREEXTMODULE_H_",  "#define __dxcore_interface_h__",
    "#define __DXC_API__",          "#define _PIX3_H_",
    "#define DIRECTX_MATH_VERSION", "// DirectXCollision.h --",
    "// DirectXColors.h --",        "// DirectXPackedVector.h --",
    "bool ConstexprIsEqualGUID("};

bool isSdkHeader(StringRef Text) {
  StringRef Top = Text.take_front(4096);
  // MIDL lists its settings in what it generates for a project, but not in the
  // SDK's headers.
  if (isGeneratedSdkHeader(Text))
    return !Top.contains("Compiler settings for") &&
           (Top.contains_insensitive("#define __d3d") ||
            Top.contains_insensitive("#define __dxgi"));
  return Top.contains("Microsoft Corporation") &&
         llvm::any_of(SdkMarks, [&](StringRef M) { return Top.contains(M); });
}

/// In lower case, and without the marks between words.
static constexpr StringRef ThirdPartyFolders[] = {
    "3rdparty",   "contrib",     "dep",        "dependencies", "deps",
    "extern",     "external",    "externals",  "nodemodules",  "redist",
    "submodules", "subprojects", "thirdparty", "thirdparties", "vcpkginstalled",
    "vendor",     "vendored",    "vendors"};

static bool liesIn(StringRef RelativePath, ArrayRef<StringRef> Names) {
  const StringRef Folders = path::parent_path(RelativePath, path::Style::posix);
  return llvm::any_of(llvm::split(Folders, '/'), [&](StringRef Folder) {
    std::string Plain = Folder.lower();
    llvm::erase_if(Plain, [](char C) { return !llvm::isAlnum(C); });
    return llvm::is_contained(Names, Plain);
  });
}

/// A repository's own folder 'packages' has no versions in its names.
static bool liesInNuGetPackage(StringRef RelativePath) {
  static const llvm::Regex Pattern("(^|/)packages/[^/]+\\.[0-9][^/]*/");
  return RelativePath.contains("packages/") && Pattern.match(RelativePath);
}

bool isThirdPartyPath(StringRef RelativePath,
                      ArrayRef<std::string> Submodules) {
  for (StringRef Folder : Submodules)
    if (RelativePath.starts_with(Folder))
      return true;
  // These are meant to be copied in among a project's own files.
  const StringRef Name = path::filename(RelativePath, path::Style::posix);
  return Name.starts_with_insensitive("d3dx12.") ||
         Name.starts_with_insensitive("d3dx12_") ||
         Name.starts_with_insensitive("d3dx12residency") ||
         (Name.starts_with("imgui_impl_") &&
          liesIn(RelativePath, {"imgui", "dearimgui"})) ||
         liesIn(RelativePath, ThirdPartyFolders) ||
         liesInNuGetPackage(RelativePath);
}

bool isTestPath(StringRef RelativePath) {
  const StringRef Stem = path::stem(RelativePath, path::Style::posix);
  return liesIn(RelativePath, {"test", "tests", "unittest", "unittests"}) ||
         Stem.ends_with("_test") || Stem.ends_with("_unittest");
}

std::vector<std::string> submodulesOf(StringRef Root) {
  const std::string Text =
      expectedToOptional(readText(absolutePath(".gitmodules", Root)))
          .value_or("");
  std::vector<std::string> Folders;
  for (StringRef Line : llvm::split(Text, '\n'))
    if (auto [Key, Value] = Line.split('='); Key.trim() == "path")
      Folders.push_back(Value.trim().str() + "/");
  return Folders;
}

} // namespace clang::tidy::d3d12::audit
