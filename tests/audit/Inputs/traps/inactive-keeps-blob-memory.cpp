// REFUSED(b): is also used in an inactive '#if' block
// Another configuration keeps a pointer into the blob.
#include "traps.h"
static void *g_code;
static void Load(ID3D12Device *dev) {
  ID3DBlob *b = nullptr;
  if (FAILED(D3DCreateBlob(4, &b)))
    return;
  b->GetBufferSize();
#ifdef DBG
  g_code = b->GetBufferPointer();
#endif
}
void Run(ID3D12Device *dev) {
  Load(dev);
  if (g_code)
    ((ID3DBlob *)g_code)->GetBufferSize();
}
