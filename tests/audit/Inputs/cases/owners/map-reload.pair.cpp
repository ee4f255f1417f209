#include <windows.h>
#include <d3d12.h>
#include <map>
#include <string>
class Lib { public:
  ~Lib() { for (auto &e : m) e.second->Release(); }
  void Reload(ID3D12Device *d, int key, const D3D12_COMPUTE_PIPELINE_STATE_DESC &desc) {
    ID3D12PipelineState *p = nullptr;
    if (FAILED(d->CreateComputePipelineState(&desc, IID_PPV_ARGS(&p)))) return;
    if (m.count(key)) m[key]->Release(); // NEEDED
    m[key] = p; }
  private: std::map<int, ID3D12PipelineState *> m; };
