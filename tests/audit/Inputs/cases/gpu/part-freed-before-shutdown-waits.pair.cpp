// Shutdown frees the batcher first; the wait is inside a later step.
#include <d3d12.h>
#include <dxgi1_4.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
#define DROP(p)                                                                \
  do {                                                                         \
    if (p) {                                                                   \
      (p)->Release();                                                          \
      (p) = nullptr;                                                           \
    }                                                                          \
  } while (0)

inline HRESULT NewBuffer(ID3D12Device *device, UINT64 bytes,
                         ID3D12Resource **out) {
  D3D12_HEAP_PROPERTIES heap = {D3D12_HEAP_TYPE_UPLOAD};
  D3D12_RESOURCE_DESC desc = {
      D3D12_RESOURCE_DIMENSION_BUFFER, 0, bytes, 1, 1, 1};
  return device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc,
                                         D3D12_RESOURCE_STATE_GENERIC_READ,
                                         nullptr, IID_PPV_ARGS(out));
}

inline void Must(HRESULT hr) {
  if (FAILED(hr))
    throw hr;
}
struct Gpu {
  ComPtr<ID3D12Device> device;
  ComPtr<ID3D12CommandQueue> queue;
  ComPtr<ID3D12Fence> fence;
  ComPtr<ID3D12CommandAllocator> memory[2];
  ComPtr<ID3D12GraphicsCommandList> list;
  UINT64 issued = 0, marks[2] = {};
  UINT slot = 0;
  Gpu() {
    Must(D3D12CreateDevice(nullptr, D3D_FEATURE_LEVEL_11_0,
                           IID_PPV_ARGS(&device)));
    D3D12_COMMAND_QUEUE_DESC desc = {};
    Must(device->CreateCommandQueue(&desc, IID_PPV_ARGS(&queue)));
    Must(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
    for (auto &m : memory)
      Must(device->CreateCommandAllocator(desc.Type, IID_PPV_ARGS(&m)));
    Must(device->CreateCommandList(0, desc.Type, memory[0].Get(), nullptr,
                                   IID_PPV_ARGS(&list)));
    list->Close();
  }
  void Await(UINT64 mark) {
    if (fence->GetCompletedValue() < mark)
      fence->SetEventOnCompletion(mark, nullptr);
  }
  void Drain() {
    queue->Signal(fence.Get(), ++issued);
    Await(issued);
  }
  void Begin() {
    Await(marks[slot]);
    memory[slot]->Reset();
    list->Reset(memory[slot].Get(), nullptr);
  }
  void End() {
    list->Close();
    ID3D12CommandList *batch[] = {list.Get()};
    queue->ExecuteCommandLists(1, batch);
    queue->Signal(fence.Get(), ++issued);
    marks[slot] = issued;
    slot = (slot + 1) % 2;
  }
};

struct Batcher {
  ID3D12Resource *args = nullptr; // BUG(args)
  void Make(Gpu &gpu) { Must(NewBuffer(gpu.device.Get(), 1024, &args)); }
  void Emit(Gpu &gpu, ID3D12CommandSignature *shape) {
    gpu.list->ExecuteIndirect(shape, 1, args, 0, nullptr, 0);
  }
  void Scrap() { DROP(args); }
};
struct IBackend {
  virtual ~IBackend() {}
  virtual void Frame() = 0;
};
struct Backend : IBackend {
  Gpu gpu;
  Batcher batcher;
  ID3D12CommandSignature *shape = nullptr;
  void Start() { batcher.Make(gpu); }
  void Frame() override {
    gpu.Begin();
    batcher.Emit(gpu, shape);
    gpu.End();
  }
  void Quiesce() { gpu.Drain(); }
  void Stop() {
    gpu.Drain(); // NEEDED
    batcher.Scrap();
    Quiesce();
  }
};
static Backend *only;
IBackend *OpenBackend() {
  only = new Backend;
  only->Start();
  return only;
}
void CloseBackend() {
  only->Stop();
  delete only;
  only = nullptr;
}
