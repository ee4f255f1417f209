// The timestamps are read through the mapped pointer after the buffer's only Map has been undone.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;

// The buffer is not mapped anywhere else, and the GPU has finished writing it.
UINT64 ElapsedTicks(const ComPtr<ID3D12Resource> &readback) {
  const D3D12_RANGE read = {0, 2 * sizeof(UINT64)}, written = {0, 0};
  UINT64 *stamps = nullptr;
  if (FAILED(readback->Map(0, &read, reinterpret_cast<void **>(&stamps))))
    return 0;
  const UINT64 elapsed = stamps[1] - stamps[0]; // NEEDED
  readback->Unmap(0, &written);
  const UINT64 elapsed = stamps[1] - stamps[0]; // BUG(stamps) // WRONG
  return elapsed;
}
