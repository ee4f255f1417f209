#include "factory.h"
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
#include <map>
class Effects {
    std::map<int, ComPtr<ID3D12RootSignature>> layouts;
public:
    ID3D12RootSignature* Layout(ID3D12Device* d, int id, const D3D12_ROOT_SIGNATURE_DESC& desc);
};
ID3D12RootSignature* Effects::Layout(ID3D12Device* d, int id, const D3D12_ROOT_SIGNATURE_DESC& desc) {
    auto& slot = layouts[id]; // BUG(slot|BuildRootSignature)
    if (!slot)
        slot = BuildRootSignature(d, desc); // WRONG
        slot.Attach(BuildRootSignature(d, desc)); // NEEDED
    return slot.Get();
}
