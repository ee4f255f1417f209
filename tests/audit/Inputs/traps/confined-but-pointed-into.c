// BECOMES: Log(text); if (blob) ID3D10Blob_Release(blob);
#define COBJMACROS
#include "traps.h"
void Show(void) {
  ID3DBlob *blob = NULL;
  const char *text = "";
  if (SUCCEEDED(D3DReadFileToBlob(L"a", &blob))) {
    text = ID3D10Blob_GetBufferPointer(blob);
  }
  Log(text);
}
