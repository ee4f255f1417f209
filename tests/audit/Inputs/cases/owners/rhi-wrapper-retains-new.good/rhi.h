#pragma once
#include <windows.h>
#include <d3d12.h>
#include <d3dx12.h>
#include <cstdint>
#include <memory>

namespace rhi {
struct IBuffer {
  virtual ~IBuffer() = default;
  virtual uint64_t address() const = 0;
};

class BufferD3D12 final : public IBuffer {
public:
  explicit BufferD3D12(ID3D12Resource *native);
  BufferD3D12(const BufferD3D12 &) = delete;
  ~BufferD3D12() override;
  uint64_t address() const override;

private:
  ID3D12Resource *m_native;
};

std::shared_ptr<IBuffer> importBuffer(ID3D12Resource *external);
std::shared_ptr<IBuffer> createBuffer(ID3D12Device *device, uint64_t size);
} // namespace rhi
