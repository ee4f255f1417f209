// WM_SIZE drops the UI's pipeline before the step that waits.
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

static Gpu *gpu;
static ID3D12PipelineState *uiPipeline; // BUG(uiPipeline)
static void UiMake() {
  D3D12_GRAPHICS_PIPELINE_STATE_DESC desc = {};
  Must(gpu->device->CreateGraphicsPipelineState(&desc,
                                                IID_PPV_ARGS(&uiPipeline)));
}
static void UiForget() { DROP(uiPipeline); }
static void DropTargets() { gpu->Drain(); }
static LRESULT CALLBACK Route(HWND w, UINT m, WPARAM a, LPARAM b) {
  if (m == WM_SIZE && gpu) {
    gpu->Drain(); // NEEDED
    UiForget();
    DropTargets();
    UiMake();
    return 0;
  }
  return DefWindowProcW(w, m, a, b);
}
int main() {
  WNDCLASSW kind = {0, Route};
  RegisterClassW(&kind);
  gpu = new Gpu;
  UiMake();
  for (MSG msg = {}; msg.message != WM_QUIT;) {
    if (PeekMessageW(&msg, nullptr, 0, 0, PM_REMOVE)) {
      DispatchMessageW(&msg);
      continue;
    }
    gpu->Begin();
    gpu->list->SetPipelineState(uiPipeline);
    gpu->list->DrawInstanced(3, 1, 0, 0);
    gpu->End();
  }
  gpu->Drain();
  UiForget();
  delete gpu;
}
