// Correct: Next(1, ...) yields an object only when it sets the fetched count
// to 1.
#include <d3d11.h>
#include <windows.h>

void First(IEnumUnknown *items) {
  IUnknown *item = NULL;
  ULONG fetched = 0;
  if (SUCCEEDED(items->Next(1, &item, &fetched)) && fetched == 1)
    item->Release();
}
