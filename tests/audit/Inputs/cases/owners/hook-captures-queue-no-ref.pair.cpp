#include <windows.h>
#include <d3d12.h>
#include <dxgi1_4.h>
#include <stdio.h>
using ExecFn = void(STDMETHODCALLTYPE*)(ID3D12CommandQueue*, UINT, ID3D12CommandList* const*);
namespace overlay {
ExecFn oExecute;
static ID3D12CommandQueue* gQueue;
static ID3D12Fence* gFence;
void STDMETHODCALLTYPE hkExecute(ID3D12CommandQueue* q, UINT n, ID3D12CommandList* const* l) {
    if (!gQueue) {
        gQueue = q; // BUG(gQueue)
        gQueue->AddRef(); // NEEDED
        ID3D12Device* dev = nullptr;
        if (SUCCEEDED(q->GetDevice(IID_PPV_ARGS(&dev)))) {
            dev->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&gFence));
            dev->Release();
        }
        printf("[overlay] queue %p\n", q);
    }
    oExecute(q, n, l);
}
void Unhook() {
    if (gFence) { gFence->Release(); gFence = nullptr; }
    if (gQueue) { gQueue->Release(); gQueue = nullptr; }
}
}
