#include <windows.h>
#include <d3d12.h>
#include <dxgi1_5.h>
#include <list>
#include <unordered_map>
class PipelineLru {
    struct Node { size_t hash; ID3D12PipelineState* pso; };
    std::list<Node> order_;
    std::unordered_map<size_t, std::list<Node>::iterator> index_;
    ID3D12Device* device_;
public:
    explicit PipelineLru(ID3D12Device* d) : device_(d) {}
    PipelineLru(const PipelineLru&) = delete;
    ~PipelineLru() { for (Node& n : order_) n.pso->Release(); }
    ID3D12PipelineState* Get(size_t hash, const D3D12_COMPUTE_PIPELINE_STATE_DESC& desc) {
        if (auto it = index_.find(hash); it != index_.end()) {
            order_.splice(order_.begin(), order_, it->second);
            return it->second->pso;
        }
        if (order_.size() >= 512) {
            index_.erase(order_.back().hash);
            order_.back().pso->Release(); // NEEDED
            order_.pop_back(); // BUG(order_|pso)
        }
        ID3D12PipelineState* pso = nullptr;
        if (FAILED(device_->CreateComputePipelineState(&desc, IID_PPV_ARGS(&pso))))
            return nullptr;
        order_.push_front({hash, pso});
        index_[hash] = order_.begin();
        return pso;
    }
};
