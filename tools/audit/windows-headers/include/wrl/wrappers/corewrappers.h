/* MinGW has no owners of handles. These declarations are for parsing only. */
#ifndef D3D12_TIDY_COREWRAPPERS_H
#define D3D12_TIDY_COREWRAPPERS_H
#include_next <wrl/wrappers/corewrappers.h>

namespace Microsoft {
namespace WRL {
namespace Wrappers {

namespace HandleTraits {
struct EventTraits;
struct FileHandleTraits;
struct HANDLENullTraits;
struct HANDLETraits;
} // namespace HandleTraits

template <class Traits> class HandleT {
public:
  explicit HandleT(HANDLE = nullptr);
  HandleT(HandleT &&);
  HandleT &operator=(HandleT &&);
  ~HandleT();
  void Attach(HANDLE);
  void Close();
  HANDLE Detach();
  HANDLE Get() const;
  HANDLE *GetAddressOf();
  bool IsValid() const;
  HANDLE *ReleaseAndGetAddressOf();
};

typedef HandleT<HandleTraits::EventTraits> Event;
typedef HandleT<HandleTraits::FileHandleTraits> FileHandle;

namespace Details {
struct SyncLock {
  ~SyncLock();
  bool IsLocked() const;
  void Unlock();
};
} // namespace Details

struct CriticalSection {
  typedef Details::SyncLock SyncLock;
  explicit CriticalSection(ULONG = 0);
  SyncLock Lock();
  SyncLock TryLock();
};

struct Mutex : HandleT<HandleTraits::HANDLENullTraits> {
  typedef Details::SyncLock SyncLock;
  explicit Mutex(HANDLE);
  SyncLock Lock(DWORD = INFINITE);
  static SyncLock Lock(HANDLE, DWORD = INFINITE);
};

struct SRWLock {
  typedef Details::SyncLock SyncLockExclusive, SyncLockShared;
  SyncLockExclusive LockExclusive();
  SyncLockShared LockShared();
};

} // namespace Wrappers
} // namespace WRL
} // namespace Microsoft

#endif
