// COMMAND: x86_64-w64-mingw32-g++
// BECOMES: *fence.GetAddressOf() = given;
// The option names WRL's ComPtr by a using-declaration, and MinGW's Attach adds
// a reference.
#include <d3d12.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
void Raise(ID3D12Fence *given) {
  ID3D12Fence *fence = given;
  fence->AddRef();
  fence->Signal(1);
  fence->Release();
}
