// The event comes from CreateEventExW, looked up at run time, and the early return does not close it.
#define COBJMACROS
#include <windows.h>
#include <d3d12.h>

typedef HANDLE(WINAPI *PFN_CREATE_EVENT_EX)(LPSECURITY_ATTRIBUTES, LPCWSTR, DWORD, DWORD);

int wait_for_fence(ID3D12Fence *fence, UINT64 value) {
  PFN_CREATE_EVENT_EX CreateEventExFunc =
      (PFN_CREATE_EVENT_EX)GetProcAddress(GetModuleHandleW(L"kernel32.dll"), "CreateEventExW");
  HANDLE event;
  if (!CreateEventExFunc)
    return -1;
  event = CreateEventExFunc(NULL, NULL, 0, EVENT_MODIFY_STATE | SYNCHRONIZE);
  if (!event)
    return -1;
  if (FAILED(ID3D12Fence_SetEventOnCompletion(fence, value, event))) {
    CloseHandle(event); // NEEDED
    return -1; // BUG(event)
  }
  WaitForSingleObject(event, INFINITE);
  CloseHandle(event);
  return 0;
}
