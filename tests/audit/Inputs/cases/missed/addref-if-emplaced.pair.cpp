// The cache adds its own reference even if the key is taken, when no entry holds it.
#include <windows.h>
#include <d3d12.h>
#include <d3dcompiler.h>
#include <map>

class ShaderCache {
public:
  ~ShaderCache() { Clear(); }
  bool Load(int key, const wchar_t *path) {
    ID3DBlob *code = nullptr;
    if (FAILED(D3DReadFileToBlob(path, &code)))
      return false;
    const bool isNew = m_entries.emplace(key, code).second;
    code->AddRef(); // BUG(code) // WRONG
    if (isNew) // NEEDED
      code->AddRef(); // NEEDED
    code->Release();
    return isNew;
  }
  void Clear() {
    for (const auto &entry : m_entries)
      entry.second->Release();
    m_entries.clear();
  }

private:
  std::map<int, ID3DBlob *> m_entries;
};
