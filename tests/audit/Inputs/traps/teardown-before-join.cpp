// REFUSED(g_copyFence): would be released at exit
// The worker uses it until it is joined.
#include "traps.h"
#include <thread>
#include <atomic>
static ID3D12Fence *g_copyFence, *g_frameFence;
static std::thread g_worker;
static std::atomic<bool> g_quit;
static void Stream() {
  while (!g_quit) {
  }
  g_copyFence->GetCompletedValue(); // drains the last job
}
static void Init(ID3D12Device *device) {
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g_copyFence));
  device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g_frameFence));
  g_worker = std::thread(Stream);
}
static void Shutdown() {
  if (g_frameFence) {
    g_frameFence->Release();
    g_frameFence = nullptr;
  }
  g_quit = true;
  g_worker.join();
}
void Run(ID3D12Device *device, ID3D12GraphicsCommandList *,
         ID3D12CommandQueue *) {
  Init(device);
  Shutdown();
}
