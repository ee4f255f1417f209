/* Where the methods that can fail sit in their vtables. C++ cannot say, but the C interface names each slot.
 */
#pragma once

#include <stddef.h>

struct VtableSlot
{
    const char* method;
    size_t index;
};

#define MIPGEN_DEVICE_METHODS(X)                                                                             \
    X(ID3D12Device, CreateCommandAllocator)                                                                  \
    X(ID3D12Device, CreateCommandList)                                                                       \
    X(ID3D12Device, CreateCommandQueue)                                                                      \
    X(ID3D12Device, CreateCommandSignature)                                                                  \
    X(ID3D12Device, CreateCommittedResource)                                                                 \
    X(ID3D12Device, CreateComputePipelineState)                                                              \
    X(ID3D12Device, CreateDescriptorHeap)                                                                    \
    X(ID3D12Device, CreateFence)                                                                             \
    X(ID3D12Device, CreateGraphicsPipelineState)                                                             \
    X(ID3D12Device, CreateHeap)                                                                              \
    X(ID3D12Device, CreatePlacedResource)                                                                    \
    X(ID3D12Device, CreateQueryHeap)                                                                         \
    X(ID3D12Device, CreateReservedResource)                                                                  \
    X(ID3D12Device, CreateRootSignature)

#define MIPGEN_CHILD_METHODS(X)                                                                              \
    X(ID3D12CommandQueue, Signal)                                                                            \
    X(ID3D12Fence, SetEventOnCompletion)                                                                     \
    X(ID3D12GraphicsCommandList, Close)                                                                      \
    X(ID3D12Resource, Map)

#ifdef __cplusplus
#define MIPGEN_DECLARE_SLOT(Interface, Method) extern "C" const VtableSlot kSlot##Method;
MIPGEN_DEVICE_METHODS(MIPGEN_DECLARE_SLOT)
MIPGEN_CHILD_METHODS(MIPGEN_DECLARE_SLOT)
#undef MIPGEN_DECLARE_SLOT
#endif
