// The class adds one reference to its caller's object, and both Unload and the destructor release.
#include <windows.h>
#include <d3d12.h>

class Font {
public:
  ~Font() { Unload(); }
  void Load(ID3D12Resource *atlas) {
    atlas->AddRef();
    atlas_ = atlas;
  }
  void Unload() {
    if (atlas_)
      atlas_->Release(); // BUG(atlas_)
    atlas_ = nullptr; // NEEDED
  }

private:
  ID3D12Resource *atlas_ = nullptr;
};

void Measure(ID3D12Resource *atlas) {
  Font font;
  font.Load(atlas);
  font.Unload();
}
