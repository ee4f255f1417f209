// A test of a feature does not make the setup's status doubtful.
#include <windows.h>
#include <d3d12.h>

class Effect {
public:
  HRESULT Open(ID3D12Device *device, const D3D12_HEAP_DESC &desc);
  void Close();

private:
  ID3D12Heap *history_ = nullptr;
};
