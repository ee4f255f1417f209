#include "common.h"
Gpu &Gpu::Get() { static Gpu gpu; return gpu; }
void Gpu::Start() {
  Check(D3D12CreateDevice(nullptr, D3D_FEATURE_LEVEL_12_0, IID_PPV_ARGS(&device_)));
  queue_ = NewQueue(Device()); fence_ = NewFence(Device()); allocator_ = NewAllocator(Device());
  list_ = NewClosedList(Device(), allocator_.Get());
}
ID3D12GraphicsCommandList *Gpu::Open() {
  Finish();
  Check(allocator_->Reset());
  Check(list_->Reset(allocator_.Get(), nullptr));
  return list_.Get();
}
void Gpu::Kick() { CloseAndRun(queue_.Get(), list_.Get()); }
void Gpu::Finish() {
  Check(queue_->Signal(fence_.Get(), ++value_));
  while (fence_->GetCompletedValue() != value_) SwitchToThread();
}
