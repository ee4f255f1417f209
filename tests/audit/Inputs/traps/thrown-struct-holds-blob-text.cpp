// The handler reads the text of the blob that has leaked.
// REFUSED(err): would be released while a pointer into it is still in use
// BECOMES: ComPtr<ID3DBlob> code;
#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <d3dcompiler.h>
#include <cstdio>
struct CompileError {
  const char *text;
};
void Compile(const char *src, size_t n) {
  ID3DBlob *code = nullptr, *err = nullptr;
  if (FAILED(D3DCompile(src, n, 0, 0, 0, "main", "vs_5_0", 0, 0, &code, &err))) {
    if (err)
      throw CompileError{(const char *)err->GetBufferPointer()};
    return;
  }
  if (err)
    err->Release();
  code->Release();
}
void Top(const char *s, size_t n) {
  try {
    Compile(s, n);
  } catch (CompileError &e) {
    puts(e.text);
  }
}
