#include <windows.h>
#include <d3d11_1.h>
#include <dxgi1_4.h>
#include <stdio.h>
#define SAFE_RELEASE(p) do { if (p) { (p)->Release(); (p) = nullptr; } } while (0)
class BloomChain {
    static constexpr unsigned kMax = 8;
    ID3D11Texture2D* levels_[kMax] = {};
    unsigned count_ = 0;
    ID3D11Device* dev_;
    void FreeLevels() { for (unsigned i = 0; i < count_; ++i) SAFE_RELEASE(levels_[i]); }
public:
    explicit BloomChain(ID3D11Device* d) : dev_(d) {}
    BloomChain(const BloomChain&) = delete;
    ~BloomChain() { FreeLevels(); }
    void Resize(unsigned w, unsigned h) {
        FreeLevels(); // NEEDED
        count_ = w > 1920 ? 6 : 4;
        FreeLevels(); // WRONG
        for (unsigned i = 0; i < count_; ++i) {
            CD3D11_TEXTURE2D_DESC d(DXGI_FORMAT_R11G11B10_FLOAT, w >> i, h >> i);
            if (FAILED(dev_->CreateTexture2D(&d, nullptr, &levels_[i]))) // BUG(levels_)
                fprintf(stderr, "bloom level %u\n", i);
        }
    }
};
