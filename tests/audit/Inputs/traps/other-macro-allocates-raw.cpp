// In another configuration no constructor runs.
// REFUSED(fence2): is also used in an inactive '#if' block
#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_6.h>
struct Frame2 {
  ID3D12Fence *fence2;
  UINT64 value;
};
#ifdef USE_ARENA
void *Arena(size_t);
#define NEW(T) ((T *)Arena(sizeof(T)))
#define DELETE_(p)
#else
#define NEW(T) new T()
#define DELETE_(p) delete p
#endif
void Run2(ID3D12Device *dev) {
  Frame2 *g = NEW(Frame2);
  if (SUCCEEDED(dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g->fence2))))
    g->fence2->Release();
  DELETE_(g);
}
