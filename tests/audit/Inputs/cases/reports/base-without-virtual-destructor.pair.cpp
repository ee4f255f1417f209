// The object is deleted through a base with no virtual destructor, so the destructor that releases never runs.
#include <d3d12.h>
#include <map>
#include <memory>

struct Labels {
  virtual ~Labels() = default; // NEEDED
  virtual void Keep(ID3D12Device *device, unsigned label, const D3D12_RESOURCE_DESC &desc) = 0;
};

class CopyingLabels : public Labels {
public:
  ~CopyingLabels() {
    for (auto &entry : copies)
      entry.second->Release();
  }
  void Keep(ID3D12Device *device, unsigned label, const D3D12_RESOURCE_DESC &desc) override {
    if (copies.count(label))
      return;
    D3D12_HEAP_PROPERTIES heap = {D3D12_HEAP_TYPE_DEFAULT};
    ID3D12Resource *copy = nullptr;
    if (SUCCEEDED(device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc, D3D12_RESOURCE_STATE_COPY_DEST,
                                                  nullptr, IID_PPV_ARGS(&copy))))
      copies[label] = copy;
  }

private:
  std::map<unsigned, ID3D12Resource *> copies; // BUG(copies)
};

static std::unique_ptr<Labels> labels;

void PluginLoad() { labels = std::make_unique<CopyingLabels>(); }
void PluginLabel(ID3D12Device *device, unsigned label, const D3D12_RESOURCE_DESC &desc) { labels->Keep(device, label, desc); }
void PluginUnload() { labels.reset(); }
