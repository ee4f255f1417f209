#pragma once
#include <windows.h>
#include <d3d12.h>
#include <memory>

class Recorder {
public:
  static std::unique_ptr<Recorder> Make(ID3D12Device *device);
  Recorder(const Recorder &) = delete;
  ~Recorder();

private:
  Recorder() = default;
  HRESULT Open(ID3D12Device *device);
  ID3D12CommandAllocator *alloc_ = nullptr;
  ID3D12GraphicsCommandList *bundle_ = nullptr;
};

void LogFailure(const char *where, HRESULT hr);
