#pragma once
#include <windows.h>
#include <d3d11_1.h>
#include <dxgi1_2.h>
class Material {
public:
    Material();
    Material(const Material&) = delete;
    ~Material();
    void SetTexture(unsigned slot, ID3D11ShaderResourceView* view);
    void Apply(ID3D11DeviceContext* ctx) const;
private:
    ID3D11ShaderResourceView* mViews[4];
};
