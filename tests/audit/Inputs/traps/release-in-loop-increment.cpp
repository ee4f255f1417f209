// A release before a comma is a plain Reset().
// BECOMES: o.Reset(), ++i
#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_6.h>
void Walk(IDXGIAdapter *ad) {
  IDXGIOutput *o = nullptr;
  for (UINT i = 0; SUCCEEDED(ad->EnumOutputs(i, &o)); o->Release(), ++i) {
    DXGI_OUTPUT_DESC d;
    o->GetDesc(&d);
    if (d.AttachedToDesktop)
      break;
  }
}
