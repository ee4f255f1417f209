#include <d3d11.h>
extern ID3D11Device *dev;
extern ID3D11Buffer *buffer;
void InitD3D();
void CleanD3D();
