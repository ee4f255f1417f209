// The destructor leaks on purpose under the loader lock.
// REFUSED(m_g): is released here only if a global says so
#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#define SAFE_RELEASE(p)                                                                            \
  do {                                                                                             \
    if (p) {                                                                                       \
      (p)->Release();                                                                              \
      (p) = nullptr;                                                                               \
    }                                                                                              \
  } while (0)
extern bool g_processTerminating;
class Overlay {
public:
  void Init(ID3D12Device *dev) {
    SAFE_RELEASE(m_g);
    dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&m_g));
  }
  ~Overlay() {
    // Under the loader lock the driver is already gone: leak on purpose.
    if (g_processTerminating)
      return;
    SAFE_RELEASE(m_g);
  }

private:
  ID3D12Fence *m_g = nullptr;
};
static Overlay *g_overlay;
void Start(ID3D12Device *d) {
  g_overlay = new Overlay;
  g_overlay->Init(d);
}
BOOL WINAPI DllMain(HINSTANCE, DWORD why, void *reserved) {
  if (why == DLL_PROCESS_DETACH) {
    g_processTerminating = reserved != nullptr;
    delete g_overlay;
  }
  return TRUE;
}
