// REFUSED(blob): would be released here, but a call that it went to may still
// BECOMES: Microsoft::WRL::ComPtr<ID3D12PipelineLibrary> library;
// BECOMES: Microsoft::WRL::ComPtr<ID3D12Fence> fence;
// BECOMES: fence.Reset();
// BECOMES: library.Reset();
#include "traps.h"
void Run(ID3D12Device *device) {
  ID3D12PipelineLibrary *library = nullptr;
  ID3DBlob *blob = nullptr;
  ID3D12Fence *fence = nullptr;
  if (FAILED(D3DCreateBlob(16, &blob)))
    return;
  if (FAILED(((ID3D12Device1 *)device)
                 ->CreatePipelineLibrary(blob->GetBufferPointer(), 16,
                                         IID_PPV_ARGS(&library))))
    return;
  if (FAILED(
          device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return;
  fence->Release();
  library->Release();
  blob->Release();
}
