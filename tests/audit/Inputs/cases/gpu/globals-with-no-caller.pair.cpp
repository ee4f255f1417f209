// BUG(g_buffer)
#include "gpu.h"

static ComPtr<ID3D12CommandQueue> g_queue;
static ComPtr<ID3D12Fence> g_fence;
static ComPtr<ID3D12Resource> g_buffer;
static UINT64 g_ticket;

static void Drain() {
  Check(g_queue->Signal(g_fence.Get(), ++g_ticket));
  Check(g_fence->SetEventOnCompletion(g_ticket, nullptr));
}

void Start(ID3D12Device *device) {
  D3D12_COMMAND_QUEUE_DESC direct = {};
  Check(device->CreateCommandQueue(&direct, IID_PPV_ARGS(&g_queue)));
  Check(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&g_fence)));
  MakeBuffer(device, g_buffer);
}

void Draw(ID3D12GraphicsCommandList *list) {
  list->DiscardResource(g_buffer.Get(), nullptr);
  Check(list->Close());
  g_queue->ExecuteCommandLists(1, (ID3D12CommandList **)&list);
}

void Grow(ID3D12Device *device) {
  Drain(); // NEEDED
  MakeBuffer(device, g_buffer);
}

void Stop() {
  Drain();
  g_buffer.Reset();
  g_queue.Reset();
}
