#include "capture.h"
#include <windows.h>
#include <d3d11_1.h>
#include <dxgi1_4.h>
#include <stdio.h>
#include <wrl/client.h>
using Microsoft::WRL::ComPtr;
struct ScreenGrabber::Private { ComPtr<ID3D11Texture2D> staging; int frames = 0; };
ScreenGrabber::ScreenGrabber() : d(new Private) {}
ScreenGrabber::~ScreenGrabber() {
    printf("grabbed %d frames\n", d->frames);
    delete d; // NEEDED
}
bool ScreenGrabber::open(ID3D11Device* dev, int w, int h) {
    CD3D11_TEXTURE2D_DESC td(DXGI_FORMAT_B8G8R8A8_UNORM, w, h, 1, 1, 0, D3D11_USAGE_STAGING, D3D11_CPU_ACCESS_READ);
    return SUCCEEDED(dev->CreateTexture2D(&td, nullptr, &d->staging));
}
