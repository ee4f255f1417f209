// Correct: a view holds its texture, also where a class of the user's makes it.
#include <d3d11.h>

struct WrappedDevice : ID3D11Device {};
void Fill(WrappedDevice *device, ID3D11DeviceContext *context,
          ID3D11Texture2D *source, const D3D11_TEXTURE2D_DESC &desc) {
  ID3D11Texture2D *texture = nullptr;
  ID3D11DepthStencilView *view = nullptr;
  if (FAILED(device->CreateTexture2D(&desc, nullptr, &texture)))
    return;
  const HRESULT hr = device->CreateDepthStencilView(texture, nullptr, &view);
  texture->Release();
  if (FAILED(hr))
    return;
  context->CopyResource(texture, source);
  view->Release();
}
