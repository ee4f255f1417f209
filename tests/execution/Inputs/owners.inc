// The top of the header that all programs of a batch share.

#pragma once

#include <FakeD3D12.h>
#include <array>
#include <map>
#include <memory>
#include <vector>
#include <wrl/client.h>

using Microsoft::WRL::ComPtr;

#define SAFE_RELEASE(p) do { if (p) { (p)->Release(); (p) = nullptr; } } while (0)

struct Error {};

inline void ThrowIfFailed(HRESULT hr) {
  if (FAILED(hr))
    throw Error();
}

template <class T> void SafeRelease(T *&object) {
  if (object) {
    object->Release();
    object = nullptr;
  }
}
