#include "retire.h"
RetireQueue::~RetireQueue() {
  for (auto &item : items_)
    item.second->Release();
}
void RetireQueue::Push(IUnknown *object) {
  if (object)
    items_.emplace_back(frame_, object);
}
void RetireQueue::Advance(UINT64 completed) {
  ++frame_;
  while (!items_.empty() && items_.front().first <= completed) {
    items_.front().second->Release();
    items_.pop_front();
  }
}
