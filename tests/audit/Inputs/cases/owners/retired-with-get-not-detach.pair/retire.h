#pragma once
#include <windows.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <deque>
#include <utility>
class RetireQueue {
public:
  RetireQueue() = default;
  RetireQueue(const RetireQueue &) = delete;
  ~RetireQueue();
  void Push(IUnknown *object);
  void Advance(UINT64 completed);
private:
  std::deque<std::pair<UINT64, IUnknown *>> items_;
  UINT64 frame_ = 0;
};
