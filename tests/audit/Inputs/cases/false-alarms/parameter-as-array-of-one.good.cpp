// Correct: the address of a parameter, before a count of one, is an input.
#include <d3d12.h>

struct ILinker : IUnknown {
  virtual HRESULT Link(LPCWSTR entry, ID3DBlob **libraries, UINT count) = 0;
};
HRESULT LinkOne(ILinker *linker, ID3DBlob *library) {
  return linker->Link(L"main", &library, 1);
}
