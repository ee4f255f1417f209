// The second reference is the destructor's, which a Detach() would hide from it.
#include "traps.h"

struct Pair {
  ~Pair();
  bool Init(ID3D12Device *device);
  ID3D12Fence *spare = nullptr; // BECOMES: spare.Attach(Share(fence));
  ID3D12Fence *fence = nullptr; // REFUSED(fence): is still needed after its release
};
void Drop(ID3D12Fence *given);
