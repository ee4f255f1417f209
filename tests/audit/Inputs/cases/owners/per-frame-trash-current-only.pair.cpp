#include <windows.h>
#include <d3d12.h>
#include <dxgi1_4.h>
#include <stdio.h>
#include <vector>
class GfxDevice {
    static const int kFrames = 3;
    std::vector<IUnknown*> m_trash[kFrames];
    int m_frame = 0;
    void Flush(int f) { for (IUnknown* o : m_trash[f]) o->Release(); m_trash[f].clear(); }
public:
    GfxDevice() = default;
    GfxDevice(const GfxDevice&) = delete;
    void KeepAlive(ID3D12Resource* r) { r->AddRef(); m_trash[m_frame].push_back(r); } // BUG(m_trash)
    void NextFrame() {
        m_frame = (m_frame + 1) % kFrames;
        Flush(m_frame);
    }
    ~GfxDevice() {
        puts("device shutting down");
        for (int f = 0; f < kFrames; f++) Flush(f); // NEEDED
        Flush(m_frame); // WRONG
    }
};
