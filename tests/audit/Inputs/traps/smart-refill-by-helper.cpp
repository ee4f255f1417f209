// The helper may leave the old shader in place when it fails, so it must not be released first.
#include <d3d11.h>
#include <wrl/client.h>
HRESULT CompileShader(ID3D11Device *device, ID3D11PixelShader **out);
void Run(ID3D11Device *device, ID3D11DeviceContext *context) {
  Microsoft::WRL::ComPtr<ID3D11PixelShader> shader;
  if (FAILED(CompileShader(device, shader.GetAddressOf())))
    return;
  if (FAILED(CompileShader(device, shader.GetAddressOf())))
    OutputDebugStringA("keeping the old shader");
  context->PSSetShader(shader.Get(), nullptr, 0);
}
