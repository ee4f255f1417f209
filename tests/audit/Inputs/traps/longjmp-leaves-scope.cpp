// A longjmp may not pass a destructor.
// REFUSED(f): would have its constructor jumped over
#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <csetjmp>
void Decode(jmp_buf env, ID3D12Fence *);
bool Load(ID3D12Device *dev) {
  jmp_buf env;
  if (setjmp(env))
    return false;
  ID3D12Fence *f = nullptr;
  if (FAILED(dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&f))))
    return false;
  if (FAILED(f->Signal(1))) {
    f->Release();
    longjmp(env, 1);
  }
  Decode(env, f);
  f->Release();
  return true;
}
