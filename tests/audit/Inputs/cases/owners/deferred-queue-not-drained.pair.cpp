#include <windows.h>
#include <d3d12.h>
#include <dxgi1_5.h>
#include <deque>
#include <utility>
class Context {
public:
  Context() = default;
  Context(const Context&) = delete;
  ~Context() {
    for (auto& it : m_cleanup) it.second->Release(); // NEEDED
    m_cleanup.clear(); // BUG(m_cleanup)
  }
  void DeferDestruction(ID3D12Pageable* object) {
    if (!object) return;
    object->AddRef();
    m_cleanup.emplace_back(m_current, object);
  }
  void Collect(UINT64 completed) {
    while (!m_cleanup.empty() && m_cleanup.front().first <= completed) {
      m_cleanup.front().second->Release();
      m_cleanup.pop_front();
    }
    m_current++;
  }
private:
  std::deque<std::pair<UINT64, ID3D12Pageable*>> m_cleanup;
  UINT64 m_current = 1;
};
