#include "gpu/Runtime.h"

#include "mips/Log.h"

#include <dxgi1_4.h>

#include <filesystem>
#include <stdexcept>

namespace mipgen
{
namespace
{

void Require(const char* call, HRESULT hr)
{
    if (FAILED(hr))
        throw std::runtime_error("no usable Direct3D 12 driver: " + FailureText(call, hr));
}

// Null on Windows itself.
const char* WineVersion()
{
    const FARPROC function = GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version");
    using GetVersion = const char*(__cdecl*)();
    return function ? reinterpret_cast<GetVersion>(reinterpret_cast<void (*)()>(function))() : nullptr;
}

} // namespace

Runtime::Runtime()
{
    // This fails where the optional Windows feature "Graphics Tools" is not installed.
    ComPtr<ID3D12Debug> debug;
    if (SUCCEEDED(D3D12GetDebugInterface(IID_PPV_ARGS(&debug))))
    {
        debug->EnableDebugLayer();
        m_hasDebugLayer = true;
    }

    if (const char* wine = WineVersion())
    {
        // Wine has no WARP, and names its adapter after a card that need not be there.
        m_name = std::string("Wine ") + wine + " (vkd3d on Vulkan)";
        m_adapterName = "the default Vulkan device, which Wine does not identify";
    }
    else
    {
        ComPtr<IDXGIFactory4> factory;
        Require("CreateDXGIFactory1", CreateDXGIFactory1(IID_PPV_ARGS(&factory)));
        ComPtr<IDXGIAdapter> warp;
        Require("EnumWarpAdapter", factory->EnumWarpAdapter(IID_PPV_ARGS(&warp)));
        DXGI_ADAPTER_DESC desc = {};
        Require("IDXGIAdapter::GetDesc", warp->GetDesc(&desc));
        m_adapter = warp.Get();
        m_name = "Direct3D 12 on Windows";
        m_adapterName = "WARP (" + std::filesystem::path(desc.Description).u8string() + ")";
    }

    ComPtr<ID3D12Device> device;
    Require("D3D12CreateDevice", CreateDevice(device));
}

HRESULT Runtime::CreateDevice(ComPtr<ID3D12Device>& device) const
{
    return D3D12CreateDevice(m_adapter.Get(), D3D_FEATURE_LEVEL_11_0, IID_PPV_ARGS(&device));
}

} // namespace mipgen
