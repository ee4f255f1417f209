// The GPU's timeline in C, where a struct and its functions stand for a class.
// RUN: %warnings %s %tidy %faults -- %mingw -std=c11

#define COBJMACROS
#include <d3d12.h>

typedef struct {
  ID3D12CommandQueue *queue;
  ID3D12CommandAllocator *allocator;
  ID3D12GraphicsCommandList *list;
  ID3D12Fence *fence;
  UINT64 value;
} Context;

static void submit(Context *c) {
  ID3D12GraphicsCommandList_Reset(c->list, c->allocator, NULL);
  ID3D12GraphicsCommandList_Close(c->list);
  ID3D12CommandQueue_ExecuteCommandLists(c->queue, 1, (ID3D12CommandList *const *)&c->list);
  ID3D12CommandQueue_Signal(c->queue, c->fence, ++c->value);
}

void waitsForTheFrameBefore(Context *c) {
  submit(c);
  ID3D12Fence_SetEventOnCompletion(c->fence, c->value - 1, NULL); // expect: note this wait does not cover that work
  ID3D12CommandAllocator_Reset(c->allocator); // expect: allocator-reuse 'allocator' is reset while
}

void waits(Context *c) {
  submit(c);
  ID3D12Fence_SetEventOnCompletion(c->fence, c->value, NULL);
  ID3D12CommandAllocator_Reset(c->allocator);
}
