#pragma once
#include <d3d11.h>

class Device {
public:
  ~Device();
  bool Open();
  ID3D11DeviceContext *Context() const;

private:
  ID3D11DeviceContext *context = nullptr; // BUG(context)
};
