#include "effect.h"

void Preview(ID3D12Device *device, const D3D12_HEAP_DESC &desc) {
  Effect effect;
  if (FAILED(effect.Open(device, desc))) {
    effect.Close();
    return;
  }
  effect.Close();
}
