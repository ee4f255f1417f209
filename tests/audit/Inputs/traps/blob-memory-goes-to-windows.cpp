// Windows keeps these pointers after the call has returned.
// REFUSED(d): would be released here
// REFUSED(e): would be released here
#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <d3dcompiler.h>
void Post(HWND w, const wchar_t *path) {
  ID3DBlob *d = nullptr;
  if (FAILED(D3DReadFileToBlob(path, &d)))
    return;
  PostMessageW(w, WM_APP, d->GetBufferSize(), (LPARAM)d->GetBufferPointer());
}
void Async(HANDLE file, OVERLAPPED *ov, ID3D12PipelineState *pso) {
  ID3DBlob *e = nullptr;
  if (FAILED(pso->GetCachedBlob(&e)))
    return;
  WriteFile(file, e->GetBufferPointer(), (DWORD)e->GetBufferSize(), nullptr, ov);
}
