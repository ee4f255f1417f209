/* C++/WinRT's owners and error helpers, for parsing only. They refuse what the
   real ones refuse, since --fix checks its result against them. */
#ifndef D3D12_TIDY_WINRT_BASE_H
#define D3D12_TIDY_WINRT_BASE_H
#include <array>
#include <map>
#include <memory>
#include <ole2.h>
#include <optional>
#include <string>
#include <vector>

#define WINRT_ASSERT(condition) ((void)!(condition))
#define WINRT_VERIFY(condition) ((void)!(condition))

namespace winrt {

typedef GUID guid;
template <class T> const guid &guid_of() noexcept { return __uuidof(T); }

struct hstring {
  hstring(const wchar_t * = nullptr);
  explicit hstring(std::wstring_view);
  operator std::wstring_view() const noexcept;
  const wchar_t *c_str() const noexcept;
  bool empty() const noexcept;
  uint32_t size() const noexcept;
};
hstring to_hstring(std::string_view);
std::string to_string(std::wstring_view);

struct hresult {
  constexpr hresult(int32_t value = 0) noexcept : value(value) {}
  constexpr operator int32_t() const noexcept { return value; }
  int32_t value;
};
struct hresult_error {
  explicit hresult_error(hresult = E_FAIL, std::wstring_view = {});
  hresult code() const noexcept;
  hstring message() const noexcept;
};
hresult to_hresult() noexcept;

[[noreturn]] void throw_hresult(hresult);
[[noreturn]] void throw_last_error();
inline hresult check_hresult(hresult result) {
  if (result < 0)
    throw_hresult(result);
  return result;
}
template <class T> void check_bool(T result) {
  if (!result)
    throw_last_error();
}
template <class T> T *check_pointer(T *pointer) {
  if (!pointer)
    throw_last_error();
  return pointer;
}

enum class apartment_type { multi_threaded, single_threaded };
void init_apartment(apartment_type = apartment_type::multi_threaded);
void uninit_apartment() noexcept;

struct take_ownership_from_abi_t {};
inline constexpr take_ownership_from_abi_t take_ownership_from_abi{};

template <class T> struct com_ptr {
  typedef T type;

  com_ptr(decltype(nullptr) = nullptr) noexcept {}
  com_ptr(void *object, take_ownership_from_abi_t) noexcept
      : m_ptr(static_cast<T *>(object)) {}
  com_ptr(const com_ptr &other) noexcept { copy_from(other.get()); }
  template <class U> com_ptr(const com_ptr<U> &other) noexcept {
    copy_from(other.get());
  }
  template <class U>
  com_ptr(com_ptr<U> &&other) noexcept : m_ptr(other.detach()) {}
  ~com_ptr() noexcept { attach(nullptr); }
  com_ptr &operator=(const com_ptr &) noexcept;
  com_ptr &operator=(com_ptr &&) noexcept;

  explicit operator bool() const noexcept { return m_ptr != nullptr; }
  T *operator->() const noexcept { return m_ptr; }
  T &operator*() const noexcept { return *m_ptr; }
  T *get() const noexcept { return m_ptr; }
  T **put() noexcept;
  void **put_void() noexcept;
  void attach(T *object) noexcept {
    if (m_ptr)
      m_ptr->Release();
    m_ptr = object;
  }
  T *detach() noexcept;
  void copy_from(T *) noexcept;
  void copy_to(T **) const noexcept;

  template <class To> com_ptr<To> as() const;
  template <class To> void as(To &) const;
  hresult as(const guid &, void **) const noexcept;
  template <class To> com_ptr<To> try_as() const noexcept;
  template <class To> bool try_as(To &) const noexcept;

  template <class F, class... A> void capture(const F &, A &&...);
  template <class F, class... A> bool try_capture(const F &, A &&...);

  friend bool operator==(const com_ptr &a, const com_ptr &b) noexcept {
    return a.get() == b.get();
  }
  friend bool operator!=(const com_ptr &a, const com_ptr &b) noexcept {
    return a.get() != b.get();
  }
  friend bool operator<(const com_ptr &a, const com_ptr &b) noexcept {
    return a.get() < b.get();
  }

private:
  T *m_ptr = nullptr;
};

template <class T, class F, class... A> com_ptr<T> capture(const F &, A &&...);
template <class T, class F, class... A>
com_ptr<T> try_capture(const F &, A &&...);
template <class T>
com_ptr<T> create_instance(const guid &, uint32_t = CLSCTX_INPROC_SERVER);

template <class Traits> struct handle_type {
  handle_type() noexcept;
  explicit handle_type(HANDLE) noexcept;
  handle_type(handle_type &&) noexcept;
  handle_type &operator=(handle_type &&) noexcept;
  ~handle_type() noexcept;
  explicit operator bool() const noexcept;
  void attach(HANDLE) noexcept;
  void close() noexcept;
  HANDLE detach() noexcept;
  HANDLE get() const noexcept;
  HANDLE *put() noexcept;
};
typedef handle_type<struct handle_traits> handle;
typedef handle_type<struct file_handle_traits> file_handle;

} // namespace winrt

template <class T> void **IID_PPV_ARGS_Helper(winrt::com_ptr<T> *) noexcept;
#endif
