#pragma once
#include <windows.h>
#include <d3d12.h>

namespace gfx {
extern ID3D12Device *g_device;
extern ID3D12CommandSignature *g_dispatchIndirect;

bool Initialize();
void Shutdown();
ID3D12CommandSignature *DispatchSignature();

template <class T> void Drop(T *&object) {
  if (object) {
    object->Release();
    object = nullptr;
  }
}
} // namespace gfx
