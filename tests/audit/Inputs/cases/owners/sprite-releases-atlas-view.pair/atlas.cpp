#include "atlas.h"
Atlas::~Atlas() {
  for (auto *page : pages_)
    page->Release();
}
void Atlas::AddPage(ID3D11Device *device, ID3D11Resource *pixels) {
  ID3D11ShaderResourceView *view = nullptr;
  if (SUCCEEDED(device->CreateShaderResourceView(pixels, nullptr, &view)))
    pages_.push_back(view);
}
ID3D11ShaderResourceView *Atlas::Page(size_t index) const { return pages_[index]; }
