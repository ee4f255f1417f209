// Record_CreateHeap only reads the slot, to log it; it creates nothing and cannot null it.
#include <windows.h>
#include <d3d12.h>

struct Log { void Put(const void *); };
struct HeapProxy : ID3D12Heap { int id; int Id() const { return id; } };
HeapProxy *NewProxy(ID3D12Heap *adopted);

struct Layer {
  // Instantiated in another file, as: log.Put(*heap); return true;
  template <class L> bool Record_CreateHeap(L &log, const D3D12_HEAP_DESC *desc, REFIID iid, void **heap);
  int Adopt(Log &log, HeapProxy *made, const D3D12_HEAP_DESC *desc, REFIID iid, void **out);
};

int Layer::Adopt(Log &log, HeapProxy *made, const D3D12_HEAP_DESC *desc, REFIID iid, void **out) {
  HeapProxy *proxy = made;
  Record_CreateHeap(log, desc, iid, (void **)&proxy);
  int id = proxy->Id();
  *out = proxy;
  return id;
}
