// BECOMES: m_back = nullptr; m_swap.Reset();
#include <d3d11.h>
class Renderer
{
public:
    bool Init(IDXGIFactory* factory, ID3D11Device* device, DXGI_SWAP_CHAIN_DESC* desc)
    {
        if (FAILED(factory->CreateSwapChain(device, desc, &m_swap)))
            return false;
        return SUCCEEDED(m_swap->GetBuffer(0, IID_PPV_ARGS(&m_back)));
    }
    void Shutdown()
    {
        if (m_swap) { m_swap->Release(); m_swap = nullptr; }
    }
private:
    IDXGISwapChain* m_swap = nullptr;
    ID3D11Texture2D* m_back = nullptr;
};
