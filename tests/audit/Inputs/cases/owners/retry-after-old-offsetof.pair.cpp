// Each frame tries again after a failure, and overwrites the shader that the last try has made.
// BUG(shader)
#include <d3d11.h>
#define SAFE_RELEASE(p) do { if (p) { (p)->Release(); (p) = nullptr; } } while (0)

struct Vertex { float position[2], uv[2]; };
static ID3D11VertexShader *shader;
static ID3D11InputLayout *layout;

static bool Create(ID3D11Device *device, const void *code, size_t size) {
  SAFE_RELEASE(shader); // NEEDED
  if (FAILED(device->CreateVertexShader(code, size, nullptr, &shader)))
    return false;
  const D3D11_INPUT_ELEMENT_DESC uv = {"TEXCOORD", 0, DXGI_FORMAT_R32G32_FLOAT, 0, (UINT)(size_t)&((Vertex *)0)->uv};
  return SUCCEEDED(device->CreateInputLayout(&uv, 1, code, size, &layout));
}

void NewFrame(ID3D11Device *device, const void *code, size_t size) {
  if (!layout)
    Create(device, code, size);
}

void Shutdown() {
  SAFE_RELEASE(layout);
  SAFE_RELEASE(shader);
}
