// Correct: the object registers itself under an id, the id is handed out, and
// Free releases the reference through it.
#include <d3d11.h>
#include <map>
#include <windows.h>

static std::map<int, IUnknown *> live;
struct TrackedShader : ID3D11VertexShader {
  int id;
  explicit TrackedShader(int n) : id(n) { live[id] = this; }
  int Id() const { return id; }
};

// proxy is the project's own device; all that it creates is a TrackedShader.
void Build(ID3D11Device *proxy, const void *code, SIZE_T size, int &id) {
  ID3D11VertexShader *shader = NULL;
  proxy->CreateVertexShader(code, size, NULL, &shader);
  id = shader ? ((TrackedShader *)shader)->Id() : 0;
}

void Free(int id) {
  auto it = live.find(id);
  if (it != live.end()) {
    it->second->Release();
    live.erase(it);
  }
}
