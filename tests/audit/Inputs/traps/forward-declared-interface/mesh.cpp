#include "mesh.h"
#define UNICODE
#include <d3d11.h>
Mesh::~Mesh() {
  if (vertices)
    vertices->Release();
}
void Mesh::Create(ID3D11Device *device) {
  D3D11_BUFFER_DESC desc = {};
  device->CreateBuffer(&desc, nullptr, &vertices);
}
