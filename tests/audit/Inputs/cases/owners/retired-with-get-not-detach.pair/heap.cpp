// The retire queue adopts what it is given, and the destructor hands it a pointer that the ComPtr still owns.
// BUG(heap_|items_)
#include "retire.h"
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
class TransientHeap {
public:
  TransientHeap(ID3D12Device *device, RetireQueue &retire, const D3D12_HEAP_DESC &desc) : retire_(retire) {
    device->CreateHeap(&desc, IID_PPV_ARGS(&heap_));
  }
  ~TransientHeap() {
    retire_.Push(heap_.Detach()); // NEEDED
    retire_.Push(heap_.Get()); // WRONG
  }
private:
  RetireQueue &retire_;
  ComPtr<ID3D12Heap> heap_;
};
