#include "device.h"
static void Flush(std::vector<ID3D12Resource *> &list) {
  for (ID3D12Resource *each : list)
    each->Release();
  list.clear();
}
Device::~Device() {
  for (auto &list : pending_)
    Flush(list);
}
void Device::DeferDestruction(ID3D12Resource *resource) {
  resource->AddRef();
  pending_[current_].push_back(resource);
}
void Device::NextFrame() {
  current_ ^= 1;
  Flush(pending_[current_]);
}
