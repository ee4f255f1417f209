// The caller of a test program. The checks never see this side.

#ifndef D3D12_TIDY_TESTS_EXECUTION_HOST_H
#define D3D12_TIDY_TESTS_EXECUTION_HOST_H

#include "FakeD3D12.h"

#include <memory>
#include <vector>

/// Lends objects to one run, and releases whatever the run hands over.
struct Host {
  Host();
  void releaseHandedOver();

  bool flag();
  /// Zero, one or two.
  UINT count();
  void returned(long Value);

  ID3D12Device *device;
  ID3D12CommandQueue *queue;
  ID3D12GraphicsCommandList *commands;
  IDXGIFactory1 *factory;
  ID3D12Resource *shared;

  Scene scene = {};
  void *out = nullptr;
  IUnknown *result = nullptr;
  std::vector<IUnknown *> retired;
  std::vector<ID3D12Resource *> resources;
};

/// Gives a global its first value again, and releases nothing that it holds.
template <class T> void Renew(T &Global) {
  new (static_cast<void *>(std::addressof(Global))) T();
}

struct Entry {
  const char *Key;
  void (*Run)(Host &);
};

/// Defined by the program under test. A null key ends it.
extern const Entry Entries[];

#endif
