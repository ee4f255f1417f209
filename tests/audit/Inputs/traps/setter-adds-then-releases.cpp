// BECOMES: void Set(ID3D12Fence *given) { m_fence = given; }
// BECOMES: void Replace(ID3D12Fence *given) { m_fence = given; }
// An assignment adds before it releases, which matters if the two are one.
#include "traps.h"
class Slot {
public:
  ~Slot() {
    if (m_fence)
      m_fence->Release();
  }
  void Set(ID3D12Fence *given) {
    if (given)
      given->AddRef();
    if (m_fence)
      m_fence->Release();
    m_fence = given;
  }
  void Replace(ID3D12Fence *given) {
    if (m_fence)
      m_fence->Release();
    m_fence = given;
    if (given) {
      given->AddRef();
    }
  }

private:
  ID3D12Fence *m_fence = nullptr;
};
void Run(ID3D12Fence *fence) {
  Slot slot;
  slot.Set(fence);
}
