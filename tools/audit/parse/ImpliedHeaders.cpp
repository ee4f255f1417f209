// The SDK headers that a source seems to get by way of one that is missing.

#include "tools/audit/parse/ImpliedHeaders.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12::audit {

namespace {
struct Implied {
  /// Code that uses the header is all but sure to name one of these.
  std::array<StringRef, 4> Names;
  StringRef Header;
};
} // namespace

static constexpr Implied Table[] = {
    {{"ID3D12Device", "ID3D12Resource", "ID3D12GraphicsCommandList",
      "ID3D12Fence"},
     "d3d12.h"},
    {{"ID3D11Device", "ID3D11DeviceContext", "ID3D11Texture2D", "ID3D11Buffer"},
     "d3d11.h"},
    {{"IDXGIFactory4", "IDXGISwapChain3", "CreateDXGIFactory2",
      "IDXGIAdapter1"},
     "dxgi1_4.h"},
    {{"IDXGIFactory6", "IDXGISwapChain4", "IDXGIOutput6", "IDXGIAdapter4"},
     "dxgi1_6.h"},
    {{"IDxcBlob", "IDxcUtils", "IDxcLibrary", "DxcCreateInstance"}, "dxcapi.h"},
    {{"D3DCompile", "D3DCompileFromFile", "D3DReadFileToBlob", "D3DCreateBlob"},
     "d3dcompiler.h"}};

static bool lacks(const Scan &Scanned, const Implied &Each) {
  auto IsIt = [&](const Snapshot::Entry *File) {
    return llvm::sys::path::filename(File->path())
        .equals_insensitive(Each.Header);
  };
  auto NamesIt = [&](Snapshot::Entry *File) {
    return llvm::any_of(Each.Names, [&](StringRef Name) {
      // A portable header only declares it.
      return File->mentions(llvm::CachedHashStringRef(Name)) &&
             !File->text().contains(("struct " + Name + ";").str());
    });
  };
  return llvm::none_of(Scanned.SystemHeaders, IsIt) &&
         llvm::none_of(Scanned.UserFiles, IsIt) &&
         llvm::any_of(Scanned.UserFiles, NamesIt);
}

Scan scanWithImpliedHeaders(Source &S, Scanner &Scans) {
  Scan Plain = Scans.scan(S);
  if (Plain.LeftOut.Headers.empty())
    return Plain;
  Source Forced = S;
  for (const Implied &Each : Table)
    if (lacks(Plain, Each))
      Forced.Command.insert(
          Forced.Command.end(),
          {"-Xclang", "-include", "-Xclang", Each.Header.str()});
  if (Forced.Command == S.Command)
    return Plain;
  Scan Fuller = Scans.scan(Forced);
  if (Fuller.LeftOut.Headers.size() > Plain.LeftOut.Headers.size())
    return Plain;
  S = std::move(Forced);
  return Fuller;
}

} // namespace clang::tidy::d3d12::audit
