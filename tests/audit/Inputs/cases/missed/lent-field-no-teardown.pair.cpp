// The class makes a heap and lends its address for binding, and has nothing that releases it.
#include <windows.h>
#include <d3d12.h>
#include <memory>

class Counters {
public:
  Counters() = default;
  Counters(const Counters &) = delete;
  ~Counters() { // NEEDED
    if (views_) // NEEDED
      views_->Release(); // NEEDED
  } // NEEDED
  bool Init(ID3D12Device *device, const D3D12_DESCRIPTOR_HEAP_DESC &desc) {
    return SUCCEEDED(device->CreateDescriptorHeap(&desc, IID_PPV_ARGS(&views_))); // BUG(views_)
  }
  ID3D12DescriptorHeap *const *Heaps() const { return &views_; }

private:
  ID3D12DescriptorHeap *views_ = nullptr;
};

void DrawHud(ID3D12DescriptorHeap *const *heaps, UINT count);

int main() {
  ID3D12Device *device = nullptr;
  if (FAILED(D3D12CreateDevice(nullptr, D3D_FEATURE_LEVEL_11_0, IID_PPV_ARGS(&device))))
    return 1;
  auto counters = std::make_unique<Counters>();
  if (counters->Init(device, {D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV, 64}))
    DrawHud(counters->Heaps(), 1);
  counters.reset();
  device->Release();
}
