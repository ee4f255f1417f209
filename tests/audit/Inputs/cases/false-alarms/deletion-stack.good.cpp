#include <windows.h>
#include <d3d12.h>
#include <dxgi1_5.h>
#include <functional>
#include <vector>
class Engine {
    std::vector<std::function<void()>> _deletors;
    std::vector<IUnknown*> _owned;
    ID3D12Fence* _fence = nullptr;
    ID3D12DescriptorHeap* _rtv = nullptr;
    ID3D12CommandQueue* _queue = nullptr;
    template <class T> T* own(T* p) { _owned.push_back(p); return p; }
public:
    void init(ID3D12Device* d) {
        if (FAILED(d->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&_fence)))) return;
        _deletors.push_back([this] { _fence->Release(); });
        D3D12_DESCRIPTOR_HEAP_DESC h{D3D12_DESCRIPTOR_HEAP_TYPE_RTV, 3};
        if (FAILED(d->CreateDescriptorHeap(&h, IID_PPV_ARGS(&_rtv)))) return;
        own(_rtv);
        D3D12_COMMAND_QUEUE_DESC q{};
        if (FAILED(d->CreateCommandQueue(&q, IID_PPV_ARGS(&_queue)))) return;
        _deletors.push_back([q = _queue] { q->Release(); });
    }
    void cleanup() {
        for (auto it = _deletors.rbegin(); it != _deletors.rend(); ++it) (*it)();
        _deletors.clear();
        for (IUnknown* p : _owned) p->Release();
        _owned.clear();
        _fence = nullptr; _rtv = nullptr; _queue = nullptr;
    }
};
void run(ID3D12Device* d) { Engine e; e.init(d); e.cleanup(); }
