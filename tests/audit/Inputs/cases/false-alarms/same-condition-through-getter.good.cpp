// Correct: both tests read the same unchanged node count and description, so a
// slot is filled by one branch only.
#include <d3d12.h>
#include <stdlib.h>
#include <windows.h>
struct Multi {
  ID3D12Device *device;
  UINT NodeCount(); // in another file: returns a value set once at start-up
  void Keep(ID3D12Resource **owned, UINT count); // takes them over
  void Make(const D3D12_HEAP_PROPERTIES *heap, const D3D12_RESOURCE_DESC *desc);
};
void Multi::Make(const D3D12_HEAP_PROPERTIES *heap,
                 const D3D12_RESOURCE_DESC *desc) {
  ID3D12Resource *slots[2] = {};
  for (UINT i = 0; i < 2; i++) {
    if (NodeCount() > 1 && desc->Dimension == D3D12_RESOURCE_DIMENSION_BUFFER) {
      OutputDebugStringA("shared below");
    } else if (FAILED(device->CreateCommittedResource(
                   heap, D3D12_HEAP_FLAG_NONE, desc,
                   D3D12_RESOURCE_STATE_COMMON, nullptr,
                   IID_PPV_ARGS(&slots[i])))) {
      abort();
    }
  }
  if (NodeCount() > 1 && desc->Dimension == D3D12_RESOURCE_DIMENSION_BUFFER) {
    if (FAILED(device->CreateReservedResource(desc, D3D12_RESOURCE_STATE_COMMON,
                                              nullptr,
                                              IID_PPV_ARGS(&slots[0]))))
      abort();
    slots[1] = slots[0];
    slots[1]->AddRef();
  }
  Keep(slots, 2);
}
