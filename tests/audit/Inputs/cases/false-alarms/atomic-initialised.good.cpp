// Correct: compare_exchange_strong clears the flag, so Stop releases once.
#include <atomic>
#include <d3d12.h>
#define MK(x) d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&x))
struct R {
  std::atomic<bool> up{false};
  ID3D12Fence *f = nullptr;
  void Start(ID3D12Device *d) {
    if (up.exchange(true))
      return;
    if (FAILED(MK(f)))
      up = false;
  }
  void Stop() {
    bool t = true;
    if (up.compare_exchange_strong(t, false))
      f->Release();
  }
  ~R() { Stop(); }
};
void run(ID3D12Device *d) {
  R r;
  r.Start(d);
  r.Start(d);
  r.Stop();
}
