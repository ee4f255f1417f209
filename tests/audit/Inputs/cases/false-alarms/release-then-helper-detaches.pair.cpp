// The reference is released by hand to read the count, and a helper then releases it again.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
#include <cstdio>
using Microsoft::WRL::ComPtr;
#include <memory>

template <class T> static void Forget(ComPtr<T> *pointer) { pointer->Reset(); } // WRONG
template <class T> static void Forget(ComPtr<T> *pointer) { (void)pointer->Detach(); } // NEEDED

struct Context {
  ComPtr<ID3D12Device> device;

  void Shutdown() {
    if (!device)
      return;
    const ULONG left = device->Release(); // BUG(device)
    Forget(std::addressof(device));
    if (left)
      std::printf("%lu references to the device remain\n", left);
  }
};
