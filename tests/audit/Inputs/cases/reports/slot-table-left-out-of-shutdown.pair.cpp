// Shutdown empties every table of slots but one, so the swap chains of open windows stay alive.
#include <d3d11.h>
#define DROP(p) do { if (p) { (p)->Release(); (p) = nullptr; } } while (0)

struct MeshSlot {
  ID3D11Buffer *buffer = nullptr;
  void Fill(ID3D11Device *device, const D3D11_BUFFER_DESC &desc) { device->CreateBuffer(&desc, nullptr, &buffer); }
  void Empty() { DROP(buffer); }
};

struct ImageSlot {
  ID3D11Texture2D *image = nullptr;
  void Fill(ID3D11Device *device, const D3D11_TEXTURE2D_DESC &desc) { device->CreateTexture2D(&desc, nullptr, &image); }
  void Empty() { DROP(image); }
};

struct WindowSlot {
  IDXGISwapChain *chain = nullptr;
  void Fill(IDXGIFactory *factory, ID3D11Device *device, DXGI_SWAP_CHAIN_DESC desc) {
    factory->CreateSwapChain(device, &desc, &chain);
  }
  void Empty() { DROP(chain); }
};

class Backend {
public:
  Backend(IDXGIFactory *factory, ID3D11Device *device) : factory(factory), device(device) {}
  void AddMesh(int slot, const D3D11_BUFFER_DESC &desc) { meshes[slot].Fill(device, desc); }
  void AddImage(int slot, const D3D11_TEXTURE2D_DESC &desc) { images[slot].Fill(device, desc); }
  void AddWindow(int slot, const DXGI_SWAP_CHAIN_DESC &desc) { windows[slot].Fill(factory, device, desc); }
  void RemoveMesh(int slot) { meshes[slot].Empty(); }
  void RemoveImage(int slot) { images[slot].Empty(); }
  void RemoveWindow(int slot) { windows[slot].Empty(); }

  void Shutdown() {
    for (int i = 0; i < 8; ++i) // NEEDED
      windows[i].Empty(); // NEEDED
    for (int i = 0; i < 64; ++i)
      meshes[i].Empty();
    for (int i = 0; i < 64; ++i)
      images[i].Empty();
  }

private:
  IDXGIFactory *factory;
  ID3D11Device *device;
  MeshSlot meshes[64];
  ImageSlot images[64];
  WindowSlot windows[8]; // BUG(windows)
};
