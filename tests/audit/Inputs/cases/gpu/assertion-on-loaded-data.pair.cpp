// Fault: a staging buffer dies in flight, after an assertion about a file's
// contents.
#include <assert.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <stdlib.h>
#include <vector>
#include <windows.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
inline void Must(HRESULT hr) {
  if (FAILED(hr))
    abort();
}

bool NextAttribute();
void Upload(ID3D12Device *device, ID3D12CommandQueue *queue,
            ID3D12GraphicsCommandList *list, ID3D12Fence *fence,
            ID3D12Resource *target, const D3D12_RESOURCE_DESC &desc,
            const D3D12_HEAP_PROPERTIES &heap) {
  int attributes = 0;
  while (NextAttribute())
    ++attributes;
  assert(attributes == 7);
  std::vector<ComPtr<ID3D12Resource>> staging(1);
  Must(device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc,
                                       D3D12_RESOURCE_STATE_GENERIC_READ,
                                       nullptr, IID_PPV_ARGS(&staging[0])));
  list->CopyResource(target, staging[0].Get());
  Must(list->Close());
  ID3D12CommandList *one = list;
  queue->ExecuteCommandLists(1, &one);
  queue->Signal(fence, 1);
  fence->SetEventOnCompletion(1, nullptr); // NEEDED
} // BUG(staging)
