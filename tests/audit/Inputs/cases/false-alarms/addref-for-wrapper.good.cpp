// Correct: the wrapper copies the pointer out of the array it is given and
// releases it; the later AddRef is that reference.
#include <d3d12.h>
#include <windows.h>
struct Wrapper {
  Wrapper(ID3D12Fence **fences,
          UINT count); // in another file: copies the pointers, no AddRef
  ~Wrapper();          // releases each
};
HRESULT Wrap(ID3D12Fence *fence, Wrapper **out) {
  Wrapper *wrapper = new Wrapper(&fence, 1);
  *out = wrapper;
  fence->AddRef();
  const HRESULT hr = fence->Signal(1);
  return hr;
}
