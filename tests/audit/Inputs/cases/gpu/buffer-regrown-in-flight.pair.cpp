// The scratch buffer is replaced while the previous frame, which nothing has waited for, may be using it.
#include <windows.h>
#include <d3d12.h>
#include <d3dx12.h>
#include <wrl/client.h>
#include <cstdlib>
#include <deque> // NEEDED
#include <utility> // NEEDED
using Microsoft::WRL::ComPtr;

static void Check(HRESULT hr) { if (FAILED(hr)) std::abort(); }

struct Mover {
  ID3D12Device *device;
  ID3D12CommandQueue *queue;
  ID3D12Fence *fence; // Starts at 0, and is signalled only here.
  UINT64 submitted = 0;
  ComPtr<ID3D12Resource> scratch;
  std::deque<std::pair<UINT64, ComPtr<ID3D12Resource>>> retired; // NEEDED

  ~Mover() { Check(fence->SetEventOnCompletion(submitted, nullptr)); }
  void Frame(ID3D12GraphicsCommandList *list, ID3D12Resource *source, UINT64 size) {
    while (!retired.empty() && retired.front().first <= fence->GetCompletedValue()) // NEEDED
      retired.pop_front(); // NEEDED
    if (!scratch || scratch->GetDesc().Width < size) {
      retired.emplace_back(submitted, scratch); // NEEDED
      const CD3DX12_HEAP_PROPERTIES heap(D3D12_HEAP_TYPE_DEFAULT);
      const CD3DX12_RESOURCE_DESC desc = CD3DX12_RESOURCE_DESC::Buffer(size);
      Check(device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc, D3D12_RESOURCE_STATE_COMMON, nullptr,
                                            IID_PPV_ARGS(&scratch))); // BUG(scratch)
    }
    list->CopyBufferRegion(scratch.Get(), 0, source, 0, size);
    Check(list->Close());
    ID3D12CommandList *lists[] = {list};
    queue->ExecuteCommandLists(1, lists);
    Check(queue->Signal(fence, ++submitted));
  }
};

void Play(ID3D12Device *device, ID3D12CommandQueue *queue, ID3D12Fence *fence, ID3D12GraphicsCommandList *const open[3],
          ID3D12Resource *source) {
  Mover mover{device, queue, fence};
  for (UINT frame = 0; frame < 3; ++frame)
    mover.Frame(open[frame], source, 4096 << frame);
}
