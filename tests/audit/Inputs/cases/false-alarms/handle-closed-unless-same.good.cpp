// Of two handles that may be one, the second is closed only if it differs.
#include <windows.h>
#include <d3d12.h>

void Finish(bool shares) {
  HANDLE first = CreateEvent(nullptr, FALSE, FALSE, nullptr);
  HANDLE second = shares ? first : CreateEvent(nullptr, FALSE, FALSE, nullptr);
  if (second != first)
    CloseHandle(second);
  CloseHandle(first);
}
