// Copied to the top of each generated file, where the checks can summarise it.

#include <array>
#include <vector>

#define SAFE_RELEASE(p) do { if (p) { (p)->Release(); (p) = nullptr; } } while (0)
#define RETURN_IF_FAILED(call) do { HRESULT status_ = (call); if (FAILED(status_)) return status_; } while (0)
#define GOTO_IF_FAILED(call) do { hr = (call); if (FAILED(hr)) goto cleanup; } while (0)
#define APP_PPV_ARGS(pp) __uuidof(**(pp)), reinterpret_cast<void **>(pp)

struct Error {
  HRESULT code;
};

inline void ThrowIfFailed(HRESULT hr) {
  if (FAILED(hr))
    throw Error{hr};
}

template <class T> void SafeRelease(T *&object) {
  if (object) {
    object->Release();
    object = nullptr;
  }
}

template <class T> void Drop(T **object) {
  if (*object)
    (*object)->Release();
  *object = nullptr;
}

inline void Retire(IUnknown *object) {
  Bind(object);
  object->Release();
}

inline void Describe(IUnknown *object) {
  Log("describe");
  Bind(object);
}

inline ID3D12Resource *MakeBuffer(ID3D12Device *device, const char *label) {
  ID3D12Resource *made = nullptr;
  if (FAILED(device->CreateCommittedResource(label, IID_PPV_ARGS(&made))))
    return nullptr;
  return made;
}

inline HRESULT MakeFence(ID3D12Device *device, const char *label, ID3D12Fence **made) {
  return device->CreateFence(label, IID_PPV_ARGS(made));
}

struct ReleaseGuard {
  explicit ReleaseGuard(IUnknown *guarded) : object(guarded) {}
  ReleaseGuard(const ReleaseGuard &) = delete;
  ~ReleaseGuard() { object->Release(); }
  IUnknown *object;
};

template <class F> struct Finally {
  explicit Finally(F f) : action(f) {}
  Finally(const Finally &) = delete;
  ~Finally() { action(); }
  F action;
};
