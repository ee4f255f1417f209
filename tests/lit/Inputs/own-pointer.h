// A project's own smart pointer in the manner of WRL's.
#pragma once
#include <cstddef>

namespace gfx {
template <class T> class Ref {
  T *held = nullptr;
public:
  Ref() = default;
  Ref(std::nullptr_t) {}
  Ref(T *raw) : held(raw) { if (held) held->AddRef(); }
  Ref(const Ref &other) : Ref(other.held) {}
  Ref &operator=(Ref other) { Attach(other.Detach()); return *this; }
  ~Ref() { Reset(); }
  explicit operator bool() const { return held; }
  T *operator->() const { return held; }
  T **operator&() { return ReleaseAndGetAddressOf(); }
  T *Get() const { return held; }
  T **GetAddressOf() { return &held; }
  T **ReleaseAndGetAddressOf() { Reset(); return &held; }
  void Attach(T *raw) { Reset(); held = raw; }
  T *Detach() { T *raw = held; held = nullptr; return raw; }
  void Reset() { if (T *raw = Detach()) raw->Release(); }
};
} // namespace gfx
