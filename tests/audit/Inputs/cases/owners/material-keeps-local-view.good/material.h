#pragma once
#include <windows.h>
#include <d3d11.h>
#include <wrl/client.h>
class Material {
public:
  void SetTexture(unsigned slot, ID3D11ShaderResourceView *view);
  void Apply(ID3D11DeviceContext *ctx) const;
private:
  static constexpr unsigned kSlots = 4;
  Microsoft::WRL::ComPtr<ID3D11ShaderResourceView> m_textures[kSlots];
  unsigned m_version = 0;
};
