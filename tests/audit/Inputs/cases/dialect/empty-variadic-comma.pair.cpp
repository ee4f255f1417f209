// MSVC drops the comma before an empty __VA_ARGS__.
// COMMAND: cl.exe
#include <d3d11.h>
#define GLUE2(a, b) a##b
#define GLUE(a, b) GLUE2(a, b)
#define RECORDED(ret, name, ...) ret name(__VA_ARGS__); template <class S> bool GLUE(Record, name(S &stream, __VA_ARGS__))
struct Proxy {
  RECORDED(UINT, Nodes, );
  ID3D11Device *Real();
};
struct Pass {
  void Init(const D3D11_BUFFER_DESC &desc) {
    proxy->Real()->CreateBuffer(&desc, nullptr, &table); // BUG(table)
    proxy->Real()->CreateBuffer(&desc, nullptr, &other);
  }
  ~Pass() {
    if (table) table->Release(); // NEEDED
    if (other) other->Release();
  }
  Proxy *proxy;
  ID3D11Buffer *table = nullptr, *other = nullptr;
};
