// Without COM's rule that an argument is borrowed, an unseen callee may own it.
// RUN: %warnings %s AssumeBorrowedArguments=false %tidy %faults -- %wsl

#include "api.h"

void unseenCallee(ID3D12Device *dev) {
  ID3D12Heap *heap;
  check(dev->CreateHeap(&desc, IID_PPV_ARGS(&heap)));
  use(heap);
}

void apiStillBorrows(ID3D12Device *dev, ID3D12GraphicsCommandList *list) {
  ID3D12DescriptorHeap *views;
  check(dev->CreateDescriptorHeap(&viewsDesc, IID_PPV_ARGS(&views))); // expect: missing-release 'views'
  list->SetDescriptorHeaps(1, &views);
}
