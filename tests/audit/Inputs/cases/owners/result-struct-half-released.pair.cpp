// A helper returns two blobs in a struct, and the diagnostics are released only on failure.
#include <windows.h>
#include <d3d12.h>
#include <d3dcompiler.h>
#include <vector>

namespace tools {

void Print(const char *text, size_t length);

struct CompileResult {
  HRESULT status;
  ID3DBlob *object;
  ID3DBlob *diagnostics;
};

static CompileResult Compile(const wchar_t *path, const char *profile) {
  CompileResult r = {E_FAIL, nullptr, nullptr};
  r.status = D3DCompileFromFile(path, nullptr, D3D_COMPILE_STANDARD_FILE_INCLUDE, "main", profile, 0, 0, &r.object, &r.diagnostics);
  return r;
}

static void Drain(ID3DBlob *text) {
  if (!text)
    return;
  Print(static_cast<const char *>(text->GetBufferPointer()), text->GetBufferSize());
  text->Release();
}

bool Cook(const wchar_t *path, const char *profile, std::vector<char> &out) {
  const CompileResult result = Compile(path, profile); // BUG(diagnostics|result)
  Drain(result.diagnostics); // NEEDED
  if (FAILED(result.status)) {
    Drain(result.diagnostics); // WRONG
    return false;
  }
  const char *bytes = static_cast<const char *>(result.object->GetBufferPointer());
  out.assign(bytes, bytes + result.object->GetBufferSize());
  result.object->Release();
  return true;
}

} // namespace tools
