// An object with a private count survives its last public release.
#include <windows.h>
#include <d3d12.h>

struct Query : IUnknown {
  void Pin();
  void Unpin();
  void Begin();
};
HRESULT CreateQuery(Query **made);

template <class T> class Pinned {
public:
  Pinned(T *object) : object_(object) { object_->Pin(); }
  ~Pinned() { object_->Unpin(); }
  T *operator->() const { return object_; }

private:
  T *object_;
};

void BeginPinned(Query *query) { Pinned<Query>(query)->Begin(); }

void BeginInternal() {
  Query *query = nullptr;
  if (FAILED(CreateQuery(&query)))
    return;
  query->Pin();
  query->Release();
  query->Begin();
  query->Unpin();
}
