// The note says why it names another pointer.
// REFUSED(lent): leaks and is lent out, so a borrower may outlive its owner; release it by hand where all are done; 'own' is declared with it
#include "pass.h"

ID3D12Fence *kept;

void Pass::Init(ID3D12Device *device) {
  device->CreateFence(0, {}, IID_PPV_ARGS(&lent));
  device->CreateFence(0, {}, IID_PPV_ARGS(&own));
  kept = lent;
}
