// Two ComPtrs compare through their bool conversions, so different objects are
// equal.
//
// ENTRY: Build(host.device);
// SUBJECTS: front back
// NAIVE: calls differ after the fix

#include "FakeD3D12.h"

void Build(ID3D12Device *device) {
  ID3D12Resource *front = nullptr;
  if (FAILED(device->CreateCommittedResource("front", IID_PPV_ARGS(&front))))
    return;
  ID3D12Resource *back = nullptr;
  if (FAILED(device->CreateCommittedResource("back", IID_PPV_ARGS(&back))))
    return;
  Log(front == back ? "same" : "different");
  if (front != back)
    Log("swap");
  back->Release();
  front->Release();
}
