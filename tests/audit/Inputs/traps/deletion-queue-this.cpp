// REFUSED(f): is used in a way that depends on its exact type
// REFUSED(m_f): goes where its reference cannot be followed
#include "traps.h"
#include <functional>
#include <vector>
class Engine {
public:
  bool Init(ID3D12Device *device) {
    ID3D12Fence *f = nullptr;
    if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f))))
      return false;
    m_f = f;
    m_queue.push_back([=] { f->Release(); });
    return true;
  }
  void Tick() { m_f->Signal(1); }
  void Cleanup() {
    for (auto &c : m_queue)
      c();
  }

private:
  ID3D12Fence *m_f = nullptr;
  std::vector<std::function<void()>> m_queue;
};
void Run(ID3D12Device *device) {
  Engine s;
  if (!s.Init(device))
    return;
  s.Tick();
  s.Cleanup();
  Log("gone");
}
