#include <windows.h>
#include <d3d12.h>
#include <dxgi1_4.h>
#include <stdio.h>
#include <vector>
class UploadArena {
    ID3D12Device* device_;
    ID3D12Heap* current_ = nullptr;
    std::vector<ID3D12Heap*> full_;
    UINT64 offset_ = 0;
    static constexpr UINT64 kPage = 1 << 22;
public:
    explicit UploadArena(ID3D12Device* d) : device_(d) {}
    UploadArena(const UploadArena&) = delete;
    ID3D12Heap* Allocate(UINT64 bytes, UINT64* at) {
        if (!current_ || offset_ + bytes > kPage) {
            if (current_) full_.push_back(current_);
            current_ = nullptr;
            D3D12_HEAP_DESC hd = {kPage, {D3D12_HEAP_TYPE_UPLOAD}};
            if (FAILED(device_->CreateHeap(&hd, IID_PPV_ARGS(&current_)))) return nullptr; // BUG(current_)
            offset_ = 0;
        }
        *at = offset_;
        offset_ += bytes;
        return current_;
    }
    ~UploadArena() {
        for (ID3D12Heap* h : full_) h->Release();
        if (current_) current_->Release(); // NEEDED
    }
};
