// A stand-in for WIL's com_ptr, which Debian does not have. Its members have no
// bodies, since the checks know them by name.
#pragma once

namespace wil {
template <class T, class Policy> class com_ptr_t {
  T *held = nullptr;
public:
  com_ptr_t() {}
  com_ptr_t(T *);
  com_ptr_t(const com_ptr_t &);
  com_ptr_t &operator=(T *);
  ~com_ptr_t();
  explicit operator bool() const;
  T *operator->() const;
  T **operator&();
  T *get() const;
  T **put();
  void **put_void();
  T **addressof();
  void attach(T *);
  T *detach();
  void reset();
};
template <class T> using com_ptr = com_ptr_t<T, void>;
} // namespace wil
