#define COBJMACROS
#include <stdlib.h>
#include <string.h>
#include <windows.h>
#include <d3d12.h>
#include <dxgi1_4.h>
#include <stdio.h>
struct uploader { ID3D12CommandQueue *queue; ID3D12CommandAllocator *alloc; ID3D12Fence *fence; };
int uploader_init(struct uploader *u, ID3D12Device *dev)
{
    D3D12_COMMAND_QUEUE_DESC qd = { D3D12_COMMAND_LIST_TYPE_COPY };
    if (FAILED(ID3D12Device_CreateCommandQueue(dev, &qd, &IID_ID3D12CommandQueue, (void **)&u->queue)))
        goto err;
    if (FAILED(ID3D12Device_CreateCommandAllocator(dev, qd.Type, &IID_ID3D12CommandAllocator, (void **)&u->alloc))) // BUG(alloc)
        goto err_queue;
    if (FAILED(ID3D12Device_CreateFence(dev, 0, 0, &IID_ID3D12Fence, (void **)&u->fence)))
        goto err_alloc; // NEEDED
        goto err_queue; // WRONG
    return 0;
err_alloc:
    ID3D12CommandAllocator_Release(u->alloc);
err_queue:
    ID3D12CommandQueue_Release(u->queue);
err:
    fputs("uploader: init failed\n", stderr);
    return -1;
}
void uploader_fini(struct uploader *u)
{
    ID3D12Fence_Release(u->fence);
    ID3D12CommandAllocator_Release(u->alloc);
    ID3D12CommandQueue_Release(u->queue);
}
