// REFUSED(a): is in a struct that is treated as raw memory here
// REFUSED(b): is in a struct that is treated as raw memory here
// BECOMES: g_data->a != nullptr) { if (g_data->b)
#include "traps.h"
struct Data {
  ID3D12Fence *a;
  ID3D12Fence *b;
};
static Data *g_data;
static void Init(ID3D12Device *device) {
  g_data = (Data *)calloc(1, sizeof(Data));
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g_data->a));
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g_data->b));
}
static void Shutdown() {
  if (g_data != nullptr && g_data->a != nullptr) {
    g_data->a->Release();
    g_data->a = nullptr;
  }
  free(g_data);
  g_data = nullptr;
}
void Run(ID3D12Device *device) {
  Init(device);
  Shutdown();
  Shutdown();
}
