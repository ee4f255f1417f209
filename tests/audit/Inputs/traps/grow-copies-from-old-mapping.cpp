// REFUSED(m_buffer): would be released while a pointer into it
// The refill would release the buffer whose memory is then copied.
#include "traps.h"
class UploadRing {
public:
  ~UploadRing() {
    if (m_buffer)
      m_buffer->Release();
  }
  void Grow(ID3D12Device *device) {
    void *old = m_cpu;
    if (FAILED(device->CreateCommittedResource(
            nullptr, D3D12_HEAP_FLAG_NONE, nullptr,
            D3D12_RESOURCE_STATE_GENERIC_READ, nullptr,
            IID_PPV_ARGS(&m_buffer))))
      return;
    m_buffer->Map(0, nullptr, &m_cpu);
    if (old)
      memcpy(m_cpu, old, m_used);
  }

private:
  ID3D12Resource *m_buffer = nullptr;
  void *m_cpu = nullptr;
  size_t m_used = 0;
};

void Run(ID3D12Device *device, ID3D12GraphicsCommandList *list,
         ID3D12CommandQueue *queue) {
  UploadRing ring;
  ring.Grow(device);
  ring.Grow(device);
}
