// A miss returns a reference of the caller's own, and a hit does not.
#include <windows.h>
#include <d3d12.h>
#include <map>
class RootSignatures {
public:
  RootSignatures() = default;
  RootSignatures(const RootSignatures &) = delete;
  ~RootSignatures() { for (auto &e : known) e.second->Release(); }
  ID3D12RootSignature *Acquire(ID3D12Device *device, unsigned crc, const void *bytes, size_t size) {
    auto found = known.find(crc);
    if (found != known.end()) {
      found->second->AddRef(); // NEEDED
      return found->second; // BUG(known|second|layout|Acquire)
    }
    ID3D12RootSignature *made = nullptr;
    if (FAILED(device->CreateRootSignature(0, bytes, size, IID_PPV_ARGS(&made)))) return nullptr;
    known[crc] = made;
    made->AddRef();
    return made;
  }
private:
  std::map<unsigned, ID3D12RootSignature *> known;
};
struct KernelImage { unsigned crc; const void *code; size_t size; };
HRESULT BuildKernel(ID3D12Device *device, RootSignatures &cache, const KernelImage &image, ID3D12PipelineState **out) {
  ID3D12RootSignature *layout = cache.Acquire(device, image.crc, image.code, image.size);
  if (!layout) return E_FAIL;
  D3D12_COMPUTE_PIPELINE_STATE_DESC desc = {};
  desc.pRootSignature = layout;
  desc.CS = {image.code, image.size};
  const HRESULT hr = device->CreateComputePipelineState(&desc, IID_PPV_ARGS(out));
  layout->Release();
  return hr;
}
