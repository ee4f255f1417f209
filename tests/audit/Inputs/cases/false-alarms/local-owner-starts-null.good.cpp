// A member's initializer drops nothing.
#include <windows.h>
#include <d3d12.h>

#include <wrl/client.h>

struct Sprite {
  void Init(ID3D12Resource *texture) {
    image = texture;
    image->AddRef();
  }
  ~Sprite() {
    if (image)
      image->Release();
  }
  ID3D12Resource *image = nullptr;
  Microsoft::WRL::ComPtr<ID3D12Heap> heap;
};

void Show(ID3D12Resource *texture, Sprite &other) {
  Sprite sprite{};
  sprite.Init(texture);
  other.heap.Reset();
}
