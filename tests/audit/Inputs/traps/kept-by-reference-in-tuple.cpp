// The tuple would refer to the temporary that Get() gives.
// REFUSED(a): is used in a way that depends on its exact type
#include <d3d11.h>
#include <stdio.h>
#include <tuple>
HRESULT Make(ID3DBlob **);
void run() {
  ID3DBlob *a = nullptr;
  if (FAILED(Make(&a)))
    return;
  auto args = std::forward_as_tuple(a, 1);
  printf("%d\n", (int)std::get<0>(args)->GetBufferSize());
  a->Release();
}
