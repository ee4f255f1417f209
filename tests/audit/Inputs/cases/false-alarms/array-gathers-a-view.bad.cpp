// Fault: an early return leaks a view, and the array that binds it only
// borrows.
#include <d3d11.h>

bool Skips();
void Bind(ID3D11Device *device, ID3D11DeviceContext *context,
          ID3D11Resource *texture, int slot) {
  ID3D11ShaderResourceView *view = nullptr;
  if (FAILED(device->CreateShaderResourceView(texture, nullptr, &view)))
    return;
  ID3D11ShaderResourceView *views[16] = {}; // FINE(views)
  views[slot] = view;
  context->PSSetShaderResources(0, 16, views);
  if (Skips())
    return; // BUG(view)
  view->Release();
}
