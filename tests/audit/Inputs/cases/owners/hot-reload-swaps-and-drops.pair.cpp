#include <windows.h>
#include <d3d11_1.h>
#include <dxgi1_4.h>
#include <stdio.h>
#include <string>
#include <utility>
#include <vector>
std::vector<char> ReadAll(const std::string& path);
class PostShader {
    std::string path_;
    ID3D11PixelShader* ps_ = nullptr;
public:
    explicit PostShader(std::string p) : path_(std::move(p)) {}
    PostShader(const PostShader&) = delete;
    ~PostShader() { if (ps_) ps_->Release(); }
    bool OnFileChanged(ID3D11Device* dev) {
        std::vector<char> code = ReadAll(path_);
        ID3D11PixelShader* fresh = nullptr;
        if (FAILED(dev->CreatePixelShader(code.data(), code.size(), nullptr, &fresh))) {
            printf("%s: keeping the previous shader\n", path_.c_str());
            return false;
        }
        std::swap(ps_, fresh); // BUG(ps_|fresh)
        if (fresh) fresh->Release(); // NEEDED
        return true;
    }
    void Apply(ID3D11DeviceContext* c) const { c->PSSetShader(ps_, nullptr, 0); }
};
