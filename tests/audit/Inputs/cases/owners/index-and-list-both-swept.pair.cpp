// One reference is stored in a list and in an index, and both are swept.
#include <windows.h>
#include <d3d12.h>
#include <d3dcompiler.h>
#include <string>
#include <unordered_map>
#include <vector>

class ShaderLibrary {
public:
  ShaderLibrary() = default;
  ShaderLibrary(const ShaderLibrary &) = delete;

  ~ShaderLibrary() {
    for (auto &named : byName) // WRONG
      named.second->Release(); // WRONG
    byName.clear(); // NEEDED
    for (ID3DBlob *blob : inLoadOrder)
      blob->Release(); // BUG(byName|inLoadOrder|blob)
  }

  ID3DBlob *load(const std::wstring &path) {
    const auto found = byName.find(path);
    if (found != byName.end())
      return found->second;
    ID3DBlob *loaded = nullptr;
    if (FAILED(D3DReadFileToBlob(path.c_str(), &loaded)))
      return nullptr;
    inLoadOrder.push_back(loaded);
    byName[path] = loaded;
    return loaded;
  }

  size_t totalBytes() const {
    size_t total = 0;
    for (ID3DBlob *each : inLoadOrder)
      total += each->GetBufferSize();
    return total;
  }

private:
  std::vector<ID3DBlob *> inLoadOrder;
  std::unordered_map<std::wstring, ID3DBlob *> byName;
};
