// BUG(memory)
#include "gpu.h"

namespace DirectX {
class SpriteBatch {
public:
  virtual ~SpriteBatch();
  void Begin(ID3D12GraphicsCommandList *);

private:
  struct Impl;
  std::unique_ptr<Impl> impl;
};
} // namespace DirectX

struct Renderer : Gpu {
  void Twice(DirectX::SpriteBatch &sprites) {
    Open();
    Show();
    Drain(); // NEEDED
    sprites.Begin(nullptr);
    Open();
  }
};
