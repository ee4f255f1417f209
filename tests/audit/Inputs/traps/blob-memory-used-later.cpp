// These calls go on with the memory after they have returned.
// REFUSED(c): would be released here
// REFUSED(d): would be released here
// REFUSED(e): would be released here
#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <d3dcompiler.h>
void C(const wchar_t *p) {
  ID3DBlob *c = nullptr;
  if (FAILED(D3DReadFileToBlob(p, &c)))
    return;
  PlaySoundA((LPCSTR)c->GetBufferPointer(), nullptr, SND_MEMORY | SND_ASYNC);
}
void D(const wchar_t *p, HWND w) {
  ID3DBlob *d = nullptr;
  if (FAILED(D3DReadFileToBlob(p, &d)))
    return;
  SetWindowLongPtrW(w, GWLP_USERDATA, (LONG_PTR)d->GetBufferPointer());
}
DWORD WINAPI Parse(void *);
void E(const wchar_t *p) {
  ID3DBlob *e = nullptr;
  if (FAILED(D3DReadFileToBlob(p, &e)))
    return;
  QueueUserWorkItem(Parse, e->GetBufferPointer(), 0);
}
