// Correct: the index reaches the end only if no call succeeded.
#include <d3d12.h>
#include <iterator>
void run() {
  ID3D12Device *d = nullptr;
  D3D_FEATURE_LEVEL l[] = {D3D_FEATURE_LEVEL_12_0, D3D_FEATURE_LEVEL_11_0};
  size_t i = 0;
  for (; i < std::size(l); i++)
    if (SUCCEEDED(D3D12CreateDevice(nullptr, l[i], IID_PPV_ARGS(&d))))
      break;
  if (i == std::size(l))
    return;
  d->Release();
}
