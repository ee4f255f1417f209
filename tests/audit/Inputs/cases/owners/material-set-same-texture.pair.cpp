// The setter releases first, and Apply hands it the texture that only it holds.
#include <windows.h>
#include <d3d12.h>
#include <d3dx12.h>

inline HRESULT CreateTexture(ID3D12Device *device, DXGI_FORMAT format, UINT width, UINT height, ID3D12Resource **out) {
  const CD3DX12_HEAP_PROPERTIES heap(D3D12_HEAP_TYPE_DEFAULT);
  auto desc = CD3DX12_RESOURCE_DESC::Tex2D(format, width, height, 1, 1);
  desc.Flags = D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET;
  return device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc, D3D12_RESOURCE_STATE_COMMON, nullptr,
                                         IID_PPV_ARGS(out));
}

class Material {
public:
  Material() = default;
  Material(const Material &) = delete;
  ~Material() { SetAlbedo(nullptr); }

  ID3D12Resource *Albedo() const { return albedo_; }
  void SetAlbedo(ID3D12Resource *texture) {
    if (texture == albedo_) // NEEDED
      return; // NEEDED
    if (albedo_)
      albedo_->Release(); // BUG(albedo_|texture)
    albedo_ = texture;
    if (albedo_)
      albedo_->AddRef();
  }
  float roughness = 0.5f;

private:
  ID3D12Resource *albedo_ = nullptr;
};

static void Apply(Material &material, ID3D12Resource *replacement, float roughness) {
  material.SetAlbedo(replacement ? replacement : material.Albedo());
  material.roughness = roughness;
}

bool MakeDefaultMaterial(ID3D12Device *device, Material &material) {
  ID3D12Resource *white = nullptr;
  if (FAILED(CreateTexture(device, DXGI_FORMAT_R8G8B8A8_UNORM, 1, 1, &white)))
    return false;
  material.SetAlbedo(white);
  white->Release();
  Apply(material, nullptr, 0.9f);
  return true;
}
