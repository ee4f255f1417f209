// Direct3D 12 and ComPtr, from the Windows SDK, from MinGW, or from vkd3d on Linux.
#pragma once

#if defined(_MSC_VER)

#include <windows.h>

#include <d3d12.h>
#include <wrl/client.h>

#elif defined(_WIN32)

// MinGW's own d3d12sdklayers.h has no ID3D12DebugDevice, so DirectX-Headers stand in.
#include <windows.h>

#include <directx/d3d12.h>
#include <wrl/client.h>

#include <dxguids/dxguids.h>

#else

// vkd3d follows the Windows calling convention, which these stubs define away.
#include <basetsd.h>
#undef STDMETHODCALLTYPE
#undef WINAPI
#define STDMETHODCALLTYPE __attribute__((ms_abi))
#define WINAPI __attribute__((ms_abi))

#include <wrl/client.h>

// Selects the GetDesc(&out) form of methods that return a struct, which is the one vkd3d implements.
#define _WIN32
#include <directx/d3d12.h>
#undef _WIN32

#include <dxguids/dxguids.h>

#endif

namespace mipgen
{

using Microsoft::WRL::ComPtr;

inline D3D12_RESOURCE_DESC GetDesc(ID3D12Resource* resource)
{
#if defined(_MSC_VER)
    return resource->GetDesc();
#else
    D3D12_RESOURCE_DESC desc;
    return *resource->GetDesc(&desc);
#endif
}

inline D3D12_CPU_DESCRIPTOR_HANDLE CpuStart(ID3D12DescriptorHeap* heap)
{
#if defined(_MSC_VER)
    return heap->GetCPUDescriptorHandleForHeapStart();
#else
    D3D12_CPU_DESCRIPTOR_HANDLE handle;
    return *heap->GetCPUDescriptorHandleForHeapStart(&handle);
#endif
}

inline D3D12_GPU_DESCRIPTOR_HANDLE GpuStart(ID3D12DescriptorHeap* heap)
{
#if defined(_MSC_VER)
    return heap->GetGPUDescriptorHandleForHeapStart();
#else
    D3D12_GPU_DESCRIPTOR_HANDLE handle;
    return *heap->GetGPUDescriptorHandleForHeapStart(&handle);
#endif
}

} // namespace mipgen
