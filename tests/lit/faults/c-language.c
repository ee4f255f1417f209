// C gets the fault warnings, and neither a rewrite nor d3d12-raw-ownership.
// RUN: %warnings %s %tidy -- %mingw-c
// RUN: %warnings %s %plugin -- %mingw-c %directx

#define COBJMACROS
#include <windows.h>
#include <d3d12.h>

int flip(void);
#define SAFE_RELEASE(p) if (p) { IUnknown_Release((IUnknown *)(p)); p = NULL; }

void vtable(ID3D12Device *dev, const D3D12_HEAP_DESC *desc) {
  ID3D12Heap *heap;
  if (FAILED(dev->lpVtbl->CreateHeap(dev, desc, &IID_ID3D12Heap, (void **)&heap)))
    return;
  if (flip())
    return; // expect: early-return-leak 'heap'
  heap->lpVtbl->Release(heap);
}

void macros(ID3D12Device *dev) {
  ID3D12Fence *fence;
  if (FAILED(ID3D12Device_CreateFence(dev, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence, (void **)&fence)))
    return;
  ID3D12Fence_Release(fence);
  ID3D12Fence_Release(fence); // expect: over-release 'fence'
}

void unchecked(ID3D12Device *dev) {
  ID3D12Fence *fence;
  ID3D12Device_CreateFence(dev, 0, D3D12_FENCE_FLAG_NONE, &IID_ID3D12Fence, (void **)&fence); // expect: missing-release 'fence'
  ID3D12Fence_Signal(fence, 1); // expect: unchecked-create 'fence'
}

HRESULT gotoCleanup(ID3D12Device *dev) {
  ID3D12Device1 *newer = NULL;
  HRESULT hr = ID3D12Device_QueryInterface(dev, &IID_ID3D12Device1, (void **)&newer);
  if (FAILED(hr) || flip())
    goto done;
  hr = ID3D12Device1_SetName(newer, L"device");
done:
  SAFE_RELEASE(newer);
  return hr;
}

typedef struct { ID3D12Heap *kept, *forgotten; } Renderer;
void openRenderer(ID3D12Device *dev, const D3D12_HEAP_DESC *desc, Renderer *data) {
  ID3D12Device_CreateHeap(dev, desc, &IID_ID3D12Heap, (void **)&data->kept);
  ID3D12Device_CreateHeap(dev, desc, &IID_ID3D12Heap, (void **)&data->forgotten); // expect: missing-release forgotten'
}
void closeRenderer(Renderer *data) { SAFE_RELEASE(data->kept); }
