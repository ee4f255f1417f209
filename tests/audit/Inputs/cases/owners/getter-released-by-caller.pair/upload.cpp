#include "device.h"
void UploadPixels(ID3D11Texture2D* tex, const void* pixels, UINT pitch) {
    ID3D11DeviceContext* dc = GraphicsDevice::Instance().GetImmediateContext(); // BUG(dc|m_context)
    dc->UpdateSubresource(tex, 0, nullptr, pixels, pitch, 0);
    dc->Release(); // WRONG
}
