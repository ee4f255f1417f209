// REFUSED(target): would be released here, but a call that it went to
#include <d3d11.h>
#include <dcomp.h>
void Compose(IDCompositionDevice* device, IDCompositionVisual* visual, IDXGISwapChain1* swap, HWND window)
{
    IDCompositionTarget* target = nullptr;
    if (FAILED(device->CreateTargetForHwnd(window, TRUE, &target)))
        return;
    visual->SetContent(swap);
    target->SetRoot(visual);
    device->Commit();
}
