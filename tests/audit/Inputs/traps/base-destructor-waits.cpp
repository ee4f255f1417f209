// REFUSED(allocator): is still needed after its release
// BECOMES: q->Signal(fence.Get(), 1);
// The base waits for the GPU when the derived class's members are gone.
#include "traps.h"
namespace {
struct Base {
  ID3D12Fence *fence = nullptr;
  virtual ~Base() {
    if (fence) {
      fence->SetEventOnCompletion(1, nullptr);
      fence->Release();
    }
  }
};
struct App : Base {
  ID3D12CommandAllocator *allocator = nullptr;
  void Init(ID3D12Device *device) {
    device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence));
    device->CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT,
                                   IID_PPV_ARGS(&allocator));
  }
  void Frame(ID3D12GraphicsCommandList *list, ID3D12CommandQueue *q) {
    list->Reset(allocator, nullptr);
    list->Close();
    ID3D12CommandList *l[] = {list};
    q->ExecuteCommandLists(1, l);
    q->Signal(fence, 1);
  }
};
} // namespace
int main() {
  extern ID3D12Device *device;
  extern ID3D12GraphicsCommandList *list;
  extern ID3D12CommandQueue *q;
  App a;
  a.Init(device);
  a.Frame(list, q);
}
