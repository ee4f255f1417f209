#include "material.h"
Material::Material() { ZeroMemory(mViews, sizeof(mViews)); }
Material::~Material() { for (int i = 0; i < 4; ++i) if (mViews[i]) mViews[i]->Release(); }
void Material::SetTexture(unsigned slot, ID3D11ShaderResourceView* view) {
    if (view) view->AddRef(); // NEEDED
    if (mViews[slot]) mViews[slot]->Release();
    mViews[slot] = view; // BUG(mViews|view|srv)
}
void Material::Apply(ID3D11DeviceContext* ctx) const { ctx->PSSetShaderResources(0, 4, mViews); }
