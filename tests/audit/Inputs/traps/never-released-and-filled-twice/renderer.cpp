// BECOMES: if (depth) depth->Release(); depth = shared;
// BECOMES: ~Renderer() { Log(); if (depth) depth->Release(); }
#include "traps.h"
void Log();
namespace {
class Renderer {
  ID3D12Resource *depth = nullptr;

public:
  void Init(ID3D12Resource *shared) {
    shared->AddRef();
    depth = shared;
  }
  ~Renderer() {
    Log();
  }
};
} // namespace
void Run(ID3D12Resource *first, ID3D12Resource *second) {
  Renderer renderer;
  renderer.Init(first);
  renderer.Init(second);
}
