// A sprite releases the page that it only borrows from the atlas.
// BUG(page_)
#include "atlas.h"
#define SAFE_RELEASE(p) do { if (p) { (p)->Release(); (p) = nullptr; } } while (0)
class Sprite {
public:
  Sprite(ID3D11Device *device, const Atlas &atlas, size_t page) : page_(atlas.Page(page)) {
    const D3D11_BUFFER_DESC desc = {64, D3D11_USAGE_DEFAULT, D3D11_BIND_VERTEX_BUFFER};
    device->CreateBuffer(&desc, nullptr, &quad_);
  }
  Sprite(const Sprite &) = delete;
  ~Sprite() {
    SAFE_RELEASE(quad_);
    SAFE_RELEASE(page_); // WRONG
  }
  void Bind(ID3D11DeviceContext *context) { context->PSSetShaderResources(0, 1, &page_); }
private:
  ID3D11ShaderResourceView *page_;
  ID3D11Buffer *quad_ = nullptr;
};
