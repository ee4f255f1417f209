// The material keeps a raw pointer to a view whose only reference dies with the loader's local.
#include "material.h"
using Microsoft::WRL::ComPtr;
static bool LoadSolid(ID3D11Device *device, UINT32 rgba, Material &material) {
  const D3D11_TEXTURE2D_DESC desc = {1, 1, 1, 1, DXGI_FORMAT_R8G8B8A8_UNORM, {1, 0}, D3D11_USAGE_IMMUTABLE, D3D11_BIND_SHADER_RESOURCE};
  const D3D11_SUBRESOURCE_DATA data = {&rgba, 4};
  ComPtr<ID3D11Texture2D> texture;
  ComPtr<ID3D11ShaderResourceView> albedo;
  if (FAILED(device->CreateTexture2D(&desc, &data, &texture)) || FAILED(device->CreateShaderResourceView(texture.Get(), nullptr, &albedo)))
    return false;
  material.SetTexture(0, albedo.Get()); // BUG(albedo|m_textures|view)
  return true;
}
void DrawFade(ID3D11Device *device, ID3D11DeviceContext *ctx, UINT32 rgba) {
  Material material;
  if (!LoadSolid(device, rgba, material)) return;
  material.Apply(ctx);
  ctx->Draw(3, 0);
}
