// The level is replaced between frames, when the last frame may still draw it.
#include "common.h"
struct Level {
  ComPtr<ID3D12Resource> vertices = NewBuffer(Gpu::Get().Device(), 3600);
  void Draw(ID3D12GraphicsCommandList *list) const {
    const D3D12_VERTEX_BUFFER_VIEW view{vertices->GetGPUVirtualAddress(), 3600, 12};
    list->IASetVertexBuffers(0, 1, &view);
    list->DrawInstanced(300, 1, 0, 0);
  }
};
int main() {
  Gpu::Get().Start();
  std::unique_ptr<Level> level(new Level);
  while (Pump()) {
    if (GetAsyncKeyState(VK_F5) & 1) {
      Gpu::Get().Finish();
      level.reset(new Level);
    }
    level->Draw(Gpu::Get().Open());
    Gpu::Get().Kick();
  }
  Gpu::Get().Finish();
}
