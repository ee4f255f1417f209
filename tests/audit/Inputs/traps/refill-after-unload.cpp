// The old object is of a library that has been unloaded.
// REFUSED(g_dev): would be released after its library
#include <d3d11.h>
static ID3D11Device *g_dev;
static HMODULE g_lib;
static bool Init() {
  g_lib = LoadLibraryA("d3d11.dll");
  auto create = (PFN_D3D11_CREATE_DEVICE)GetProcAddress(g_lib, "D3D11CreateDevice");
  return SUCCEEDED(create(0, D3D_DRIVER_TYPE_HARDWARE, 0, 0, 0, 0, D3D11_SDK_VERSION, &g_dev, 0, 0));
}
static void Reload() {
  FreeLibrary(g_lib);
  Init();
}
static void Shutdown() {
  if (g_dev) {
    g_dev->Release();
    g_dev = nullptr;
  }
  FreeLibrary(g_lib);
}
void Run() {
  Init();
  Reload();
  Shutdown();
}
