#include "pass.h"
static ID3D12Fence *watched;
void Watch(ID3D12Fence *fence) { watched = fence; }
void Poll() { watched->GetCompletedValue(); }
