// BECOMES: m_library.Reset();
// The later member, which has the library's bytes, is destroyed first.
#include "traps.h"
#include <vector>
class PipelineCache {
public:
  ~PipelineCache() {
    if (m_library)
      m_library->Release();
  }
  void Open(ID3D12Device1 *device) {
    m_bytes.resize(128);
    m_bytes[40] = 1;
    device->CreatePipelineLibrary(m_bytes.data(), m_bytes.size(),
                                  IID_PPV_ARGS(&m_library));
  }

private:
  ID3D12PipelineLibrary *m_library = nullptr;
  std::vector<char> m_bytes;
};

void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list,
         ID3D12CommandQueue *queue) {
  PipelineCache cache;
  cache.Open(static_cast<ID3D12Device1 *>(device));
}
