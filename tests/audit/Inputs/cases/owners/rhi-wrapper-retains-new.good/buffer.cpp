#include "rhi.h"

namespace rhi {
BufferD3D12::BufferD3D12(ID3D12Resource *native) : m_native(native) { m_native->AddRef(); }
BufferD3D12::~BufferD3D12() { m_native->Release(); }
uint64_t BufferD3D12::address() const { return m_native->GetGPUVirtualAddress(); }
} // namespace rhi
