#include "osd.h"
OSD* OSD::s_instance;
bool OSD::Create(ID3D11Device* dev) {
    s_instance = new OSD;
    CD3D11_BUFFER_DESC bd(64, D3D11_BIND_CONSTANT_BUFFER);
    return SUCCEEDED(dev->CreateBuffer(&bd, nullptr, &s_instance->m_quad));
}
void OSD::Destroy() {
    delete s_instance; // NEEDED
    s_instance = nullptr;
}
void OSD::Draw(ID3D11DeviceContext* ctx) { ctx->VSSetConstantBuffers(0, 1, m_quad.GetAddressOf()); ctx->Draw(4, 0); }
