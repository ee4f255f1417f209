#pragma once
#include <windows.h>
#include <d3d11.h>
#include <vector>
class Atlas {
public:
  Atlas() = default;
  Atlas(const Atlas &) = delete;
  ~Atlas();
  void AddPage(ID3D11Device *device, ID3D11Resource *pixels);
  ID3D11ShaderResourceView *Page(size_t index) const;
private:
  std::vector<ID3D11ShaderResourceView *> pages_;
};
