// A device context, a frame and a shader identifier live on these leaks.
// REFUSED(so): would be released here
// REFUSED(dup): would be released here
// REFUSED(t): would be released here
// REFUSED(surf): would be released here
// BECOMES: ComPtr<ID3D12StateObjectProperties> props;
#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_6.h>
#include <d3d11sdklayers.h>
void Id(ID3D12Device5 *dev, const D3D12_STATE_OBJECT_DESC &d, void *table) {
  ID3D12StateObject *so = nullptr;
  if (FAILED(dev->CreateStateObject(&d, IID_PPV_ARGS(&so))))
    return;
  ID3D12StateObjectProperties *props = nullptr;
  if (FAILED(so->QueryInterface(IID_PPV_ARGS(&props))))
    return;
  memcpy(table, props->GetShaderIdentifier(L"Gen"), 32);
}
void Dup(IDXGIOutput1 *o, ID3D11Device *d, IDXGIResource **frame) {
  IDXGIOutputDuplication *dup = nullptr;
  if (FAILED(o->DuplicateOutput(d, &dup)))
    return;
  DXGI_OUTDUPL_FRAME_INFO info;
  dup->AcquireNextFrame(100, &info, frame);
}
HDC Gdi(ID3D11Device *dev, const D3D11_TEXTURE2D_DESC &d) {
  ID3D11Texture2D *t = nullptr;
  if (FAILED(dev->CreateTexture2D(&d, nullptr, &t)))
    return nullptr;
  IDXGISurface1 *surf = nullptr;
  HDC dc = nullptr;
  if (SUCCEEDED(t->QueryInterface(IID_PPV_ARGS(&surf))))
    surf->GetDC(FALSE, &dc);
  return dc;
}
