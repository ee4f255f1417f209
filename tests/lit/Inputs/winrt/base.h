// A stand-in for C++/WinRT's com_ptr, which Debian does not have. Its members have no
// bodies, since the checks know them by name.
#pragma once
#include <cstddef>

namespace winrt {
struct take_ownership_from_abi_t {};
inline constexpr take_ownership_from_abi_t take_ownership_from_abi{};

template <class T> class com_ptr {
  T *held = nullptr;
public:
  com_ptr(std::nullptr_t = nullptr) {}
  com_ptr(void *raw, take_ownership_from_abi_t);
  com_ptr(const com_ptr &);
  com_ptr &operator=(const com_ptr &);
  ~com_ptr();
  explicit operator bool() const;
  T *operator->() const;
  T *get() const;
  T **put();
  void **put_void();
  void attach(T *);
  T *detach();
  void copy_from(T *);
};
} // namespace winrt
