// The context is a default argument of a function that has no body here, and is never released.
// BUG(context)
#include <d3d11.h>

static ID3D11DeviceContext *context;
static ID3D11Buffer *constants;
void Clear(ID3D11DeviceContext *on = context);

void Init(ID3D11Device *device, const D3D11_BUFFER_DESC &desc) {
  device->GetImmediateContext(&context);
  device->CreateBuffer(&desc, nullptr, &constants);
}

void Shutdown() {
  constants->Release();
  context->Release(); // NEEDED
}
