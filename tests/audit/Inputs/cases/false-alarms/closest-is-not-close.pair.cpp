// The table that the class makes on first use is left out of its destructor.
#include <windows.h>
#include <d3d12.h>
#include <d3dcompiler.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

class RayPass {
public:
  RayPass(ID3D12Device *device, const wchar_t *path) {
    D3DReadFileToBlob(path, &code_);
    SetupClosestHit(device);
  }
  RayPass(const RayPass &) = delete;
  ~RayPass() {
    if (table_) // NEEDED
      table_->Release(); // NEEDED
  }
  void Reserve(ID3D12Device *device, const D3D12_DESCRIPTOR_HEAP_DESC &desc) {
    if (!table_)
      device->CreateDescriptorHeap(&desc, IID_PPV_ARGS(&table_)); // BUG(table_)
  }

private:
  void SetupClosestHit(ID3D12Device *device) {
    table_ = nullptr;
    if (!code_)
      return;
    device->CreateRootSignature(0, code_->GetBufferPointer(), code_->GetBufferSize(), IID_PPV_ARGS(&layout_));
    code_->Release();
    code_ = nullptr;
  }
  ID3DBlob *code_ = nullptr;
  ID3D12DescriptorHeap *table_;
  ComPtr<ID3D12RootSignature> layout_;
};
