/* WIL's owner of COM objects, for parsing only. It refuses what WIL's refuses,
   since --fix checks its result against it. */
#ifndef D3D12_TIDY_WIL_COM_H
#define D3D12_TIDY_WIL_COM_H
#include <ole2.h>
#include <type_traits>
#include <wil/resource.h>

namespace wil {

struct err_exception_policy {
  typedef void result;
};
struct err_failfast_policy {
  typedef void result;
};
struct err_returncode_policy {
  typedef HRESULT result;
};

template <class T, class Policy = err_exception_policy> class com_ptr_t {
  template <class U>
  using if_derived =
      typename std::enable_if<std::is_convertible<U *, T *>::value>::type;

public:
  typedef T element_type;
  typedef typename Policy::result result;

  com_ptr_t() noexcept {}
  com_ptr_t(decltype(nullptr)) noexcept {}
  com_ptr_t(T *) noexcept;
  com_ptr_t(const com_ptr_t &) noexcept;
  com_ptr_t(com_ptr_t &&) noexcept;
  template <class U, class P, class = if_derived<U>>
  com_ptr_t(const com_ptr_t<U, P> &) noexcept;
  template <class U, class P, class = if_derived<U>>
  com_ptr_t(com_ptr_t<U, P> &&) noexcept;
  ~com_ptr_t() noexcept {
    if (m_ptr)
      m_ptr->Release();
  }
  com_ptr_t &operator=(decltype(nullptr)) noexcept;
  com_ptr_t &operator=(T *) noexcept;
  com_ptr_t &operator=(const com_ptr_t &) noexcept;
  com_ptr_t &operator=(com_ptr_t &&) noexcept;

  explicit operator bool() const noexcept { return m_ptr != nullptr; }
  T *operator->() const noexcept { return m_ptr; }
  T &operator*() const noexcept { return *m_ptr; }
  T **operator&() noexcept;
  T *get() const noexcept { return m_ptr; }
  T **addressof() noexcept;
  T **put() noexcept;
  IUnknown **put_unknown() noexcept;
  void **put_void() noexcept;
  void attach(T *) noexcept;
  T *detach() noexcept;
  void reset() noexcept;
  void swap(com_ptr_t &) noexcept;

  template <class U> com_ptr_t<U, Policy> query() const;
  template <class U> com_ptr_t<U, Policy> try_query() const;
  template <class U> result query_to(U **) const;
  result query_to(REFIID, void **) const;
  template <class U> bool try_query_to(U **) const;
  template <class U> result copy_to(U **) const;
  result copy_to(REFIID, void **) const;

  friend bool operator==(const com_ptr_t &a, const com_ptr_t &b) noexcept {
    return a.get() == b.get();
  }
  friend bool operator!=(const com_ptr_t &a, const com_ptr_t &b) noexcept {
    return a.get() != b.get();
  }
  friend bool operator<(const com_ptr_t &a, const com_ptr_t &b) noexcept {
    return a.get() < b.get();
  }

private:
  T *m_ptr = nullptr;
};

template <class T> using com_ptr = com_ptr_t<T, err_exception_policy>;
template <class T> using com_ptr_failfast = com_ptr_t<T, err_failfast_policy>;
template <class T> using com_ptr_nothrow = com_ptr_t<T, err_returncode_policy>;

template <class T, class From> com_ptr<T> com_query(From &&);
template <class T, class From> com_ptr<T> try_com_query(From &&);
template <class T>
com_ptr<T> CoCreateInstance(REFCLSID, DWORD = CLSCTX_INPROC_SERVER);

} // namespace wil
#endif
