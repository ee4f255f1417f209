// Correct: nothing catches what the window procedure throws, so the process
// ends without unwinding.
#include <d3d12.h>
#include <windows.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
static void Check(HRESULT hr) {
  if (FAILED(hr))
    throw hr;
}
extern ID3D12Device *device;
extern ID3D12CommandQueue *queue;
extern ID3D12GraphicsCommandList *list;
extern ID3D12Resource *target;
extern D3D12_HEAP_PROPERTIES heap;
extern D3D12_RESOURCE_DESC desc;
static void Load() {
  ComPtr<ID3D12Resource> upload;
  Check(device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc,
                                        D3D12_RESOURCE_STATE_GENERIC_READ,
                                        nullptr, IID_PPV_ARGS(&upload)));
  list->CopyResource(target, upload.Get());
  Check(list->Close());
  ID3D12CommandList *lists[] = {list};
  queue->ExecuteCommandLists(1, lists);
  ComPtr<ID3D12Fence> fence;
  Check(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
  Check(queue->Signal(fence.Get(), 1));
  Check(fence->SetEventOnCompletion(1, nullptr));
}
static LRESULT CALLBACK Procedure(HWND, UINT, WPARAM, LPARAM) {
  Load();
  return 0;
}
int main() {
  const WNDCLASSW kind = {0, Procedure};
  RegisterClassW(&kind);
}
