// The keys of the inner maps hold a reference each. A draw that exits early leaves them, and the frame's end drops them.
#include <d3d12.h>
#include <unordered_map>

struct Note { D3D12_RESOURCE_STATES state; };
using Notes = std::unordered_map<ID3D12Resource *, Note>;

static std::unordered_map<ID3D12GraphicsCommandList *, Notes> watched[3]; // BUG(watched)

unsigned FrameSlot();
bool IsOurs(ID3D12GraphicsCommandList *list);
void Examine(const Note &note);

static void Forget(Notes &notes) {
  for (auto &entry : notes)
    entry.first->Release();
  notes.clear();
}

void OnBind(ID3D12GraphicsCommandList *list, ID3D12Resource *resource, Note note) {
  unsigned slot = FrameSlot();
  if (watched[slot][list].count(resource))
    return;
  resource->AddRef();
  watched[slot][list].insert_or_assign(resource, note);
}

void OnDraw(ID3D12GraphicsCommandList *list) {
  unsigned slot = FrameSlot();
  if (IsOurs(list)) // WRONG
  if (IsOurs(list)) { // NEEDED
    Forget(watched[slot][list]); // NEEDED
    return;
  } // NEEDED
  for (auto &entry : watched[slot][list])
    Examine(entry.second);
  Forget(watched[slot][list]);
}

void OnFrameEnd() {
  for (auto &perList : watched) {
    for (auto &entry : perList) // NEEDED
      Forget(entry.second); // NEEDED
    perList.clear();
  }
}
