// BECOMES: m_library.Reset();
// The later member, which has the library's blob, is destroyed first.
#include "traps.h"
#include <wrl/client.h>
struct CacheFile {
  Microsoft::WRL::ComPtr<ID3DBlob> blob;
  bool dirty = false;
};

class PipelineCache {
public:
  ~PipelineCache() {
    if (m_library)
      m_library->Release();
  }
  void Open(ID3D12Device1 *device) {
    if (SUCCEEDED(D3DCreateBlob(64, &m_file.blob)))
      device->CreatePipelineLibrary(m_file.blob->GetBufferPointer(), 64,
                                    IID_PPV_ARGS(&m_library));
  }

private:
  ID3D12PipelineLibrary *m_library = nullptr;
  CacheFile m_file;
};

void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list,
         ID3D12CommandQueue *queue) {
  PipelineCache cache;
  cache.Open(static_cast<ID3D12Device1 *>(device));
}
