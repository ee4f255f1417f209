// The new texture cannot be the back buffer, which is still held.
#include <d3d11.h>
#include <windows.h>
void Capture(IDXGISwapChain *chain, ID3D11Device *d, ID3D11DeviceContext *c,
             ID3D11Texture2D *staging) {
  ID3D11Texture2D *back;
  if (FAILED(chain->GetBuffer(0, IID_PPV_ARGS(&back))))
    return;
  D3D11_TEXTURE2D_DESC desc;
  back->GetDesc(&desc);
  ID3D11Texture2D *source = back;
  if (desc.SampleDesc.Count > 1) {
    desc.SampleDesc = {1, 0};
    ID3D11Texture2D *resolved;
    if (SUCCEEDED(d->CreateTexture2D(&desc, nullptr, &resolved))) {
      c->ResolveSubresource(resolved, 0, back, 0, desc.Format);
      source = resolved;
    }
  }
  c->CopyResource(staging, source);
  if (source != back)
    source->Release();
  back->Release();
}
