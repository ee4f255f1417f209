// What is made on demand is asked for again, also after a failure.
#include <d3d11.h>

class Texture {
public:
  ~Texture() {
    if (pixels)
      pixels->Release();
    if (view)
      view->Release();
  }

  bool Prepare(ID3D11Device *device, const D3D11_TEXTURE2D_DESC &desc) {
    return view || Upload(device, desc);
  }

private:
  bool Upload(ID3D11Device *device, const D3D11_TEXTURE2D_DESC &desc) {
    if (!pixels) // NEEDED
      if (FAILED(device->CreateTexture2D(&desc, nullptr, &pixels))) // BUG(pixels)
        return false;
    return SUCCEEDED(device->CreateShaderResourceView(pixels, nullptr, &view));
  }

  ID3D11Texture2D *pixels = nullptr;
  ID3D11ShaderResourceView *view = nullptr;
};
