#include <windows.h>
#include <d3d12.h>
#include <dxgi1_5.h>
typedef HRESULT(WINAPI* PresentFn)(IDXGISwapChain3*, UINT, UINT);
PresentFn oPresent;
namespace DX {
    ID3D12Device* Device = nullptr;
    ID3D12DescriptorHeap* SrvHeap = nullptr;
    bool Ready = false;
}
void RenderMenu(ID3D12DescriptorHeap*);

HRESULT WINAPI hkPresent(IDXGISwapChain3* pSwapChain, UINT sync, UINT flags)
{
    if (!DX::Device) // NEEDED
    if (FAILED(pSwapChain->GetDevice(__uuidof(ID3D12Device), (void**)&DX::Device))) // BUG(Device)
        return oPresent(pSwapChain, sync, flags);
    if (!DX::Ready) {
        D3D12_DESCRIPTOR_HEAP_DESC d = { D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV, 1 };
        if (FAILED(DX::Device->CreateDescriptorHeap(&d, IID_PPV_ARGS(&DX::SrvHeap))))
            return oPresent(pSwapChain, sync, flags);
        DX::Ready = true;
    }
    RenderMenu(DX::SrvHeap);
    return oPresent(pSwapChain, sync, flags);
}
void Hook(void** vtable) { oPresent = (PresentFn)vtable[8]; vtable[8] = (void*)hkPresent; }
void Unhook()
{
    if (DX::SrvHeap) { DX::SrvHeap->Release(); DX::SrvHeap = nullptr; }
    if (DX::Device) { DX::Device->Release(); DX::Device = nullptr; }
    DX::Ready = false;
}
