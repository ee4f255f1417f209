enum D3D12_HEAP_TYPE : int;
#include <DirectXMath.h>
#include <comdef.h>
#include <d3d12.h>
#include <vector>
#pragma comment(lib, "d3d12.lib");

enum D3D12_FENCE_FLAGS : int;
enum Pass;
enum Pass : unsigned char { Shadow };
_COM_SMARTPTR_TYPEDEF(ID3D12Heap, __uuidof(ID3D12Heap));
_COM_SMARTPTR_TYPEDEF(ID3D12Heap, __uuidof(ID3D12Heap));
constexpr HANDLE NoEvent = INVALID_HANDLE_VALUE;
typedef unsigned int(*Hash)(int);
typedef public std::vector<float> Times;
static const public int Passes = 4;

struct Extent {
  UINT Rows(float height) const { return unsigned int(height) + unsigned long long(1); }
};

void Signal(ID3D12Device *device, const std::vector<float> &times, DirectX::XMVECTOR offset) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)))) // BUG(fence)
    return;
  UINT first(unsigned int(1.5f));
  const float start = offset.m128_f32[0];
  for each (float time in times)
    fence->Signal(first + unsigned char(time + start));
}
