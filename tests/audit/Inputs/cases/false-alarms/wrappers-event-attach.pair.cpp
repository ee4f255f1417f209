// The handle is taken back out of the Event wrapper, and nothing closes it.
#include <windows.h>
#include <d3d12.h>
#include <wrl/wrappers/corewrappers.h>

bool WaitForFence(ID3D12Fence *fence, UINT64 value) {
  Microsoft::WRL::Wrappers::Event done;
  done.Attach(CreateEventEx(nullptr, nullptr, 0, EVENT_MODIFY_STATE | SYNCHRONIZE));
  if (!done.IsValid())
    return false;
  const HANDLE event = done.Detach(); // BUG(event) // WRONG
  const HANDLE event = done.Get(); // NEEDED
  if (FAILED(fence->SetEventOnCompletion(value, event)))
    return false;
  return WaitForSingleObjectEx(event, INFINITE, FALSE) == WAIT_OBJECT_0;
}
