// What a thread runs blocks until it is given work, and no caller uses that to
// wait between frames. The allocator is reset in flight.
#include "gpu.h"

class View : Gpu {
public:
  void Start(ID3D12Device4 *device, IDXGIFactory4 *factory, HWND window) {
    Make(device, factory, window);
  }
  void Draw() {
    Open(); // BUG(memory)
    Show();
    Drain(); // NEEDED
  }
  void Record(HANDLE begin, ID3D12GraphicsCommandList *bundle) {
    while (bundle) {
      WaitForSingleObject(begin, INFINITE);
      bundle->DrawInstanced(3, 1, 0, 0);
    }
  }
};

struct Job {
  View *view;
  HANDLE begin;
  ID3D12GraphicsCommandList *bundle;
};
static DWORD WINAPI Work(void *given) {
  const Job &job = *static_cast<Job *>(given);
  job.view->Record(job.begin, job.bundle);
  return 0;
}
HANDLE Launch(Job *job) { return CreateThread(nullptr, 0, Work, job, 0, nullptr); }
