// A query whose result cannot be read is popped and goes neither back to the pool nor to Release.
// BUG(query|pending_)
#include <windows.h>
#include <d3d11.h>
#include <deque>
#include <vector>
class OcclusionQueries {
public:
  OcclusionQueries() = default;
  OcclusionQueries(const OcclusionQueries &) = delete;
  ~OcclusionQueries() {
    for (ID3D11Query *q : pending_) q->Release();
    for (ID3D11Query *q : free_) q->Release();
  }
  void Issue(ID3D11Device *device, ID3D11DeviceContext *context) {
    ID3D11Query *made = nullptr;
    if (!free_.empty()) {
      made = free_.back();
      free_.pop_back();
    } else {
      const D3D11_QUERY_DESC desc = {D3D11_QUERY_OCCLUSION};
      if (FAILED(device->CreateQuery(&desc, &made)))
        return;
    }
    context->Begin(made);
    context->End(made);
    pending_.push_back(made);
  }
  UINT64 Poll(ID3D11DeviceContext *context) {
    UINT64 total = 0;
    while (!pending_.empty()) {
      ID3D11Query *query = pending_.front();
      UINT64 samples = 0;
      const HRESULT hr = context->GetData(query, &samples, sizeof samples, 0);
      if (hr == S_FALSE)
        break;
      pending_.pop_front();
      if (FAILED(hr)) {
        query->Release(); // NEEDED
        continue;
      }
      total += samples;
      free_.push_back(query);
    }
    return total;
  }

private:
  std::deque<ID3D11Query *> pending_;
  std::vector<ID3D11Query *> free_;
};
