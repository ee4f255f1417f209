// Of two pipeline tables, Purge releases one and only clears the other.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
#include <cstdint>
#include <map>
#include <unordered_map>

using Microsoft::WRL::ComPtr;

class PipelineCache {
public:
  explicit PipelineCache(ID3D12Device *device) : device_(device) {}
  PipelineCache(const PipelineCache &) = delete;
  ~PipelineCache() { Purge(); }

  ID3D12PipelineState *Graphics(uint64_t key, const D3D12_GRAPHICS_PIPELINE_STATE_DESC &desc) {
    if (auto it = graphics_.find(key); it != graphics_.end())
      return it->second;
    ID3D12PipelineState *state = nullptr;
    if (FAILED(device_->CreateGraphicsPipelineState(&desc, IID_PPV_ARGS(&state))))
      return nullptr;
    return graphics_[key] = state;
  }

  ID3D12PipelineState *Compute(uint32_t shader, const D3D12_COMPUTE_PIPELINE_STATE_DESC &desc) {
    if (auto it = compute_.find(shader); it != compute_.end())
      return it->second;
    ID3D12PipelineState *state = nullptr;
    if (FAILED(device_->CreateComputePipelineState(&desc, IID_PPV_ARGS(&state))))
      return nullptr;
    compute_.emplace(shader, state);
    return state;
  }

  void Purge() {
    const auto sweep = [](auto &table) {
      for (auto &[key, state] : table)
        state->Release();
      table.clear();
    };
    sweep(graphics_);
    compute_.clear(); // BUG(compute_) // WRONG
    sweep(compute_); // NEEDED
  }

private:
  ComPtr<ID3D12Device> device_;
  std::unordered_map<uint64_t, ID3D12PipelineState *> graphics_;
  std::map<uint32_t, ID3D12PipelineState *> compute_;
};
