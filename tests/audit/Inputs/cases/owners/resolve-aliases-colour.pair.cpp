// Without upscaling the output is the scene target itself, and both fields are released.
#include <windows.h>
#include <d3d12.h>
#include <d3dx12.h>

#define SAFE_RELEASE(p) \
  do { if (p) { (p)->Release(); (p) = nullptr; } } while (0)

inline HRESULT CreateColor(ID3D12Device *device, DXGI_FORMAT format, UINT width, UINT height, ID3D12Resource **out) {
  const CD3DX12_HEAP_PROPERTIES heap(D3D12_HEAP_TYPE_DEFAULT);
  auto desc = CD3DX12_RESOURCE_DESC::Tex2D(format, width, height, 1, 1);
  desc.Flags = D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET;
  return device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc, D3D12_RESOURCE_STATE_COMMON, nullptr,
                                         IID_PPV_ARGS(out));
}

class Viewport {
public:
  Viewport(ID3D12Device *device, UINT width, UINT height, bool upscale) {
    if (FAILED(CreateColor(device, DXGI_FORMAT_R16G16B16A16_FLOAT, width, height, &scene)))
      return;
    if (!upscale)
      output = scene;
    else if (FAILED(CreateColor(device, DXGI_FORMAT_R16G16B16A16_FLOAT, width * 2, height * 2, &output)))
      SAFE_RELEASE(scene);
  }
  Viewport(const Viewport &) = delete;
  Viewport &operator=(const Viewport &) = delete;

  ~Viewport() {
    SAFE_RELEASE(output); // WRONG
    if (output != scene) // NEEDED
      SAFE_RELEASE(output); // NEEDED
    SAFE_RELEASE(scene); // BUG(scene|output)
  }

  bool Ready() const { return output != nullptr; }

private:
  ID3D12Resource *scene = nullptr;
  ID3D12Resource *output = nullptr;
};
