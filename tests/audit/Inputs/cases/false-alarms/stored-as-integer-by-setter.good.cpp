// The texture is kept as an integer id by a setter, and destroy() casts it back and releases it.
#include <windows.h>
#include <d3d11.h>
#include <stdint.h>
typedef unsigned long long Id;
struct Picture {
  Id id;
  void setId(Id value) { id = value; }
};
void create(ID3D11Device *device, const D3D11_TEXTURE2D_DESC &desc, Picture *picture) {
  ID3D11Texture2D *texture = nullptr;
  if (device->CreateTexture2D(&desc, nullptr, &texture) < 0)
    return;
  picture->setId((Id)(intptr_t)texture);
}
void destroy(Picture *picture) {
  if (ID3D11Texture2D *texture = (ID3D11Texture2D *)picture->id) {
    texture->Release();
    picture->setId(0);
  }
}
