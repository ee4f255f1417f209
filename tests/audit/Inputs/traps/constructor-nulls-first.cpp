// BECOMES: Shader::Shader() { size = 0; Load(); text = nullptr; }
// BECOMES: if (FAILED(D3DCreateBlob(1, &blob))) return 0; return 1; }
#include "traps.h"
struct Shader {
  Shader();
  ~Shader() {
    if (code)
      code->Release();
    if (text)
      text->Release();
  }
  void Load() { D3DCreateBlob(1, &code); }
  void Describe() { D3DCreateBlob(1, &text); }
  int size;
  ID3DBlob *code, *text;
};
Shader::Shader() {
  size = 0;
  code = 0;
  Load();
  text = 0;
}
int Probe() {
  ID3DBlob *blob = nullptr;
  if (FAILED(D3DCreateBlob(1, &blob)))
    return 0;

  // Clean up.
  blob->Release();
  return 1;
}
