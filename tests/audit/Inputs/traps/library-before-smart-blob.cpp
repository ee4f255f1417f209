// BECOMES: Microsoft::WRL::ComPtr<ID3D12PipelineLibrary> library;
// BECOMES: library.Reset();
#include "traps.h"
#include <wrl/client.h>
struct Cache {
  ID3D12PipelineLibrary *library = nullptr;
  Microsoft::WRL::ComPtr<ID3DBlob> blob;
  void Load(ID3D12Device1 *device) {
    if (FAILED(D3DCreateBlob(16, &blob)))
      return;
    device->CreatePipelineLibrary(blob->GetBufferPointer(), 16,
                                  IID_PPV_ARGS(&library));
  }
  ~Cache() {
    if (library)
      library->Release();
  }
};
void Run(ID3D12Device *device) {
  Cache c;
  c.Load((ID3D12Device1 *)device);
}
