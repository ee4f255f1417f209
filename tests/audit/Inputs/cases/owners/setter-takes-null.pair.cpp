// BUG(bound)
#include <d3d12.h>

class State {
  ID3D12PipelineState *bound = nullptr;

public:
  ~State() {
    if (bound) bound->Release();
  }
  void Set(ID3D12PipelineState *pipeline) {
    if (pipeline) pipeline->AddRef();
    if (bound) bound->Release(); // NEEDED
    bound = pipeline;
  }
};
