#include <d3dx12.h>
#include <string>

struct Namer {
  void Name(int, std::wstring &) {}
  void Name(ID3D12Object *object, std::wstring &name = std::wstring()) { object->SetName(name.c_str()); }
};

static HRESULT Make(ID3D12Device *device, D3D12_RESOURCE_DESC &desc, ID3D12Resource **out, std::string &why = std::string()) {
  return device->CreateReservedResource(&desc, D3D12_RESOURCE_STATE_COMMON, nullptr, IID_PPV_ARGS(out));
}

static void Drop(IUnknown *object, std::string &reason) { object->Release(); }

void Probe(ID3D12Device *device, Namer &namer) {
  ID3D12Resource *named = nullptr;
  if (FAILED(Make(device, CD3DX12_RESOURCE_DESC::Buffer(256), &named))) // BUG(named)
    return;
  namer.Name(named, std::wstring(L"probe"));
  namer.Name(named);
}

void Try(ID3D12Device *device) {
  ID3D12Resource *dropped = nullptr; // FINE(dropped)
  HRESULT hr = Make(device, CD3DX12_RESOURCE_DESC::Buffer(256), &dropped);
  if (SUCCEEDED(hr))
    Drop(dropped, std::string("only a try"));
}
