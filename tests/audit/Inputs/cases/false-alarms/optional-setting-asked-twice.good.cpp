// One setting decides both whether the query is made and whether it is released.
#include <d3d11.h>
#include <optional>

struct Config {
  static Config *Instance();
  std::optional<int> sync;
};

void Frame(ID3D11Device *device, ID3D11DeviceContext *context, const D3D11_QUERY_DESC &desc) {
  ID3D11Query *query = nullptr;
  if (Config::Instance()->sync.value_or(3) < 4)
    if (FAILED(device->CreateQuery(&desc, &query)))
      return;
  context->Flush();
  if (Config::Instance()->sync.value_or(3) < 4)
    query->Release();
}
