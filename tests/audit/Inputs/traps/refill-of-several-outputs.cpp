// One call overwrites two, and another function shows the macro to use.
// BECOMES: SAFE_RELEASE(g_code); SAFE_RELEASE(g_messages); return D3DCompile
#include <d3dcompiler.h>
#define SAFE_RELEASE(p) do { if (p) { (p)->Release(); (p) = nullptr; } } while (0)
static ID3DBlob *g_code;
static ID3DBlob *g_messages;
static HRESULT Compile(const char *text, SIZE_T size) {
  return D3DCompile(text, size, nullptr, nullptr, nullptr, "main", "cs_5_0", 0, 0, &g_code, &g_messages);
}
static void Shutdown() {
  SAFE_RELEASE(g_code);
  SAFE_RELEASE(g_messages);
}
void Run(const char *text, SIZE_T size) {
  Compile(text, size);
  Compile(text, size);
  Shutdown();
}
