// A missing file gives no message blob, and the handler dereferences it all the same.
#include <windows.h>
#include <d3d12.h>
#include <d3dcompiler.h>
#include <wrl/client.h>
#include <stdexcept>
using Microsoft::WRL::ComPtr;

static void ThrowIfFailed(HRESULT hr) {
  if (FAILED(hr))
    throw std::runtime_error("a Direct3D call failed");
}

ComPtr<ID3DBlob> CompileKernel(const wchar_t *path) {
  ComPtr<ID3DBlob> code, errors;
  try {
    ThrowIfFailed(D3DCompileFromFile(path, nullptr, nullptr, "main", "cs_5_1", 0, 0, &code, &errors));
  } catch (const std::exception &) {
    OutputDebugStringA(static_cast<const char *>(errors->GetBufferPointer())); // BUG(errors) // WRONG
    if (errors) // NEEDED
      OutputDebugStringA(static_cast<const char *>(errors->GetBufferPointer())); // NEEDED
  }
  return code;
}
