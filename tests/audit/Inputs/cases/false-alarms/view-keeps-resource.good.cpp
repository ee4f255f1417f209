// The view, whose creation is tested, keeps the texture alive after the local reference is dropped.
#include <windows.h>
#include <d3d11.h>

void Copy(ID3D11Device *device, ID3D11DeviceContext *context, const D3D11_TEXTURE2D_DESC &desc, ID3D11Resource *from) {
  ID3D11Texture2D *texture = NULL;
  if (FAILED(device->CreateTexture2D(&desc, NULL, &texture))) return;
  ID3D11DepthStencilView *view = NULL;
  HRESULT hr = device->CreateDepthStencilView(texture, NULL, &view);
  texture->Release();
  if (FAILED(hr)) return;
  context->CopyResource(texture, from);
  view->Release();
}
