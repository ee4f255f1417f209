#include "material.h"
void Material::SetTexture(unsigned slot, ID3D11ShaderResourceView *view) {
  if (slot >= kSlots) return;
  m_textures[slot] = view;
  ++m_version;
}
void Material::Apply(ID3D11DeviceContext *ctx) const {
  for (unsigned i = 0; i < kSlots; ++i) ctx->PSSetShaderResources(i, 1, &m_textures[i]);
}
