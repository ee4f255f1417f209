/* MinGW 10 compares ComPtrs as truth values, and cannot order them. */
#ifndef D3D12_TIDY_WRL_CLIENT_H
#define D3D12_TIDY_WRL_CLIENT_H
#include_next <wrl/client.h>

#include <crtdbg.h>

#if __MINGW64_VERSION_MAJOR <= 10
namespace Microsoft {
namespace WRL {

template <class T, class U>
bool operator==(const ComPtr<T> &a, const ComPtr<U> &b) throw() {
  return a.Get() == b.Get();
}
template <class T>
bool operator==(const ComPtr<T> &a, decltype(nullptr)) throw() {
  return a.Get() == nullptr;
}
template <class T>
bool operator==(decltype(nullptr), const ComPtr<T> &a) throw() {
  return a.Get() == nullptr;
}

template <class T, class U>
bool operator!=(const ComPtr<T> &a, const ComPtr<U> &b) throw() {
  return a.Get() != b.Get();
}
template <class T>
bool operator!=(const ComPtr<T> &a, decltype(nullptr)) throw() {
  return a.Get() != nullptr;
}
template <class T>
bool operator!=(decltype(nullptr), const ComPtr<T> &a) throw() {
  return a.Get() != nullptr;
}

template <class T, class U>
bool operator<(const ComPtr<T> &a, const ComPtr<U> &b) throw() {
  return a.Get() < b.Get();
}

} // namespace WRL
} // namespace Microsoft
#endif
#endif
