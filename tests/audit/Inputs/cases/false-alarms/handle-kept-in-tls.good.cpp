// The event is stored in a thread-local slot, and closed from there.
#include <d3d12.h>

struct Waiter {
  DWORD slot = 0;

  bool Start() {
    slot = TlsAlloc();
    HANDLE event = CreateEventW(nullptr, FALSE, FALSE, nullptr);
    if (!event) return false;
    TlsSetValue(slot, (void *)event);
    return true;
  }

  ~Waiter() {
    if (HANDLE event = TlsGetValue(slot)) CloseHandle(event);
  }
};
