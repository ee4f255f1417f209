#include "gpu.h"

struct Player : Gpu {
  void Play(ID3D12Device4 *device, IDXGIFactory4 *factory, HWND window) {
    Make(device, factory, window);
    HANDLE done = CreateEventW(nullptr, TRUE, FALSE, nullptr);
    for (int frame = 0; frame != 3; ++frame) {
      Open(); // BUG(memory)
      Show();
      ResetEvent(done); // NEEDED
      queue->Signal(fence.Get(), ++ticket);
      fence->SetEventOnCompletion(ticket, done);
      WaitForSingleObject(done, INFINITE);
    }
    CloseHandle(done);
  }
};
