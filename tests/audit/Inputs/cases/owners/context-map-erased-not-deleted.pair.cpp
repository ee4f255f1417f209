// An upscaler shim keeps a context for each feature id; releasing a feature erases it and no more.
#include <windows.h>
#include <d3d12.h>
#include <map>
class FeatureContext {
public:
  FeatureContext() = default;
  FeatureContext(const FeatureContext &) = delete;
  ~FeatureContext() { if (_heap) _heap->Release(); }
  bool Init(ID3D12Device *device) {
    const D3D12_DESCRIPTOR_HEAP_DESC desc = {D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV, 32, D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE};
    return device->CreateDescriptorHeap(&desc, IID_PPV_ARGS(&_heap)) == S_OK;
  }
private:
  ID3D12DescriptorHeap *_heap = nullptr;
};
static std::map<unsigned, FeatureContext *> Contexts;
static unsigned NextId = 1000;
extern "C" int Shim_CreateFeature(ID3D12Device *device, unsigned *id) {
  auto context = new FeatureContext();
  if (!context->Init(device)) { delete context; return -1; }
  *id = NextId++;
  Contexts[*id] = context;
  return 0;
}
extern "C" int Shim_ReleaseFeature(unsigned id) {
  auto it = Contexts.find(id);
  if (it == Contexts.end()) return -2;
  delete it->second; // NEEDED
  Contexts.erase(it); // BUG(Contexts|context|FeatureContext|_heap)
  return 0;
}
extern "C" void Shim_Shutdown() {
  for (auto const &[id, context] : Contexts) delete context;
  Contexts.clear();
}
