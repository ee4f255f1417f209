#include <d3d12.h>
struct Group {
  Group(ID3D12Device **given, UINT count) : count(count) {
    for (UINT i = 0; i < count; ++i)
      devices[i] = given[i];
    OutputDebugStringA("made");
  }
  ~Group() {
    for (UINT i = 0; i < count; ++i)
      devices[i]->Release();
  }
  UINT count;
  ID3D12Device *devices[4];
};
void MakeGroup(ID3D12Device *device, Group **out) {
  Group *made = new Group(&device, 1);
  device->AddRef();
  *out = made;
}
