// The manager counts users itself. When the last one leaves, the entry is erased with its view.
// BUG(view|entries_)
#include <windows.h>
#include <d3d11.h>
#include <string>
#include <unordered_map>
class TextureManager {
public:
  TextureManager() = default;
  TextureManager(const TextureManager &) = delete;
  ~TextureManager() {
    for (auto &[name, entry] : entries_)
      entry.view->Release();
  }
  ID3D11ShaderResourceView *Load(ID3D11Device *device, const std::string &name, ID3D11Resource *pixels) {
    auto it = entries_.find(name);
    if (it != entries_.end()) {
      ++it->second.users;
      return it->second.view;
    }
    Entry entry = {nullptr, 1};
    if (FAILED(device->CreateShaderResourceView(pixels, nullptr, &entry.view)))
      return nullptr;
    entries_[name] = entry;
    return entry.view;
  }
  void Unload(const std::string &name) {
    auto it = entries_.find(name);
    if (it == entries_.end() || --it->second.users > 0)
      return;
    it->second.view->Release(); // NEEDED
    entries_.erase(it);
  }

private:
  struct Entry { ID3D11ShaderResourceView *view; int users; };
  std::unordered_map<std::string, Entry> entries_;
};
