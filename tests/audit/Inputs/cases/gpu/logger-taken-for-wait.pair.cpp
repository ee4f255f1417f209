// Only a logger, which is given nothing but text, is called between the submission and the release.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

// Both come from the engine's library. LogInfo writes a line to the log file.
void LogInfo(const char *format, ...);
void WaitForGpu(ID3D12CommandQueue *queue);

bool Clear(ID3D12Device *device, ID3D12CommandQueue *queue, ID3D12GraphicsCommandList *list, ID3D12Resource *target) {
  const D3D12_HEAP_PROPERTIES heap = {D3D12_HEAP_TYPE_DEFAULT};
  const D3D12_RESOURCE_DESC desc = target->GetDesc();
  ComPtr<ID3D12Resource> zeros;
  if (FAILED(device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc, D3D12_RESOURCE_STATE_COMMON, nullptr,
                                             IID_PPV_ARGS(&zeros))))
    return false;
  list->CopyResource(target, zeros.Get()); // BUG(zeros)
  list->Close();
  ID3D12CommandList *lists[] = {list};
  queue->ExecuteCommandLists(1, lists);
  LogInfo("cleared %llu bytes", desc.Width);
  WaitForGpu(queue); // NEEDED
  return true;
}
