// The sampler heap's owner leaves it out of teardown; the array that binds it only borrows.
#include <windows.h>
#include <d3d12.h>

class Bindless {
public:
  bool Init(ID3D12Device *device, const D3D12_DESCRIPTOR_HEAP_DESC &views, const D3D12_DESCRIPTOR_HEAP_DESC &samplers) {
    if (FAILED(device->CreateDescriptorHeap(&views, IID_PPV_ARGS(&viewHeap_))) ||
        FAILED(device->CreateDescriptorHeap(&samplers, IID_PPV_ARGS(&samplerHeap_)))) // BUG(samplerHeap_)
      return false;
    bound_[0] = viewHeap_;
    bound_[1] = samplerHeap_; // FINE(bound_)
    return true;
  }
  void Bind(ID3D12GraphicsCommandList *list) { list->SetDescriptorHeaps(2, bound_); }
  ~Bindless() {
    if (viewHeap_)
      viewHeap_->Release();
    if (samplerHeap_) // NEEDED
      samplerHeap_->Release(); // NEEDED
  }

private:
  ID3D12DescriptorHeap *viewHeap_ = nullptr, *samplerHeap_ = nullptr;
  ID3D12DescriptorHeap *bound_[2] = {};
};
