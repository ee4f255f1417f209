// BECOMES: Microsoft::WRL::ComPtr<ID3DBlob> first, second;
#include "traps.h"
void Compare() {
  ID3DBlob *first = nullptr, *second = nullptr;
  if (FAILED(D3DCreateBlob(1, &first)))
    return;
  if (SUCCEEDED(D3DCreateBlob(1, &second))) {
    for (int i = 0; i < 1; ++i) {
      IUnknown *other = nullptr;
      first->QueryInterface(IID_PPV_ARGS(&other));
    }
    if (first == second)
      Log("the same");
    second->Release();
  }
  first->Release();
}
