// BUG(frames)
#include <windows.h>
#include <d3d11.h>
#include <vector>
#include <deque>
#include <map>
class History {
  std::deque<ID3D11Texture2D *> frames;

public:
  History() = default;
  History(const History &) = delete;
  ~History() {
    for (ID3D11Texture2D *frame : frames)
      frame->Release();
  }
  void Add(ID3D11Device *device, const D3D11_TEXTURE2D_DESC &desc) {
    while (frames.size() > 60) {
      frames.front()->Release(); // NEEDED
      frames.pop_front();
    }
    ID3D11Texture2D *made = nullptr;
    if (SUCCEEDED(device->CreateTexture2D(&desc, nullptr, &made)))
      frames.push_back(made);
  }
};
