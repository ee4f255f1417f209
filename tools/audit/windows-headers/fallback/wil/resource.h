/* WIL's scope guard and common owners of handles, for parsing only. */
#ifndef D3D12_TIDY_WIL_RESOURCE_H
#define D3D12_TIDY_WIL_RESOURCE_H
#include <utility>
#include <wil/result_macros.h>

namespace wil {

namespace details {
template <class F> class lambda_call {
public:
  explicit lambda_call(F &&lambda) noexcept : m_lambda(std::move(lambda)) {}
  lambda_call(lambda_call &&other) noexcept
      : m_lambda(std::move(other.m_lambda)), m_call(other.m_call) {
    other.release();
  }
  ~lambda_call() noexcept { reset(); }
  void release() noexcept { m_call = false; }
  void reset() noexcept {
    if (m_call) {
      m_call = false;
      m_lambda();
    }
  }

private:
  F m_lambda;
  bool m_call = true;
};
} // namespace details

template <class F> details::lambda_call<F> scope_exit(F &&lambda) noexcept {
  return details::lambda_call<F>(std::forward<F>(lambda));
}

template <class Handle> class unique_any_t {
public:
  unique_any_t(decltype(nullptr) = nullptr) noexcept;
  explicit unique_any_t(Handle) noexcept;
  unique_any_t(unique_any_t &&) noexcept;
  unique_any_t &operator=(unique_any_t &&) noexcept;
  ~unique_any_t() noexcept;
  explicit operator bool() const noexcept;
  Handle *operator&() noexcept;
  Handle *addressof() noexcept;
  Handle get() const noexcept;
  bool is_valid() const noexcept;
  Handle *put() noexcept;
  Handle release() noexcept;
  void reset(Handle = nullptr) noexcept;
};
typedef unique_any_t<HANDLE> unique_handle, unique_hfile;
typedef unique_any_t<HMODULE> unique_hmodule;
typedef unique_any_t<HWND> unique_hwnd;
typedef unique_any_t<PWSTR> unique_cotaskmem_string;

enum class EventOptions { None, ManualReset, Signaled };
DEFINE_ENUM_FLAG_OPERATORS(EventOptions)

template <class Result> struct event_t : unique_handle {
  using unique_handle::unique_handle;
  event_t() noexcept;
  explicit event_t(EventOptions);
  Result create(EventOptions = EventOptions::None, PCWSTR = nullptr);
  bool try_create(EventOptions, PCWSTR);
  bool is_signaled() const noexcept;
  void ResetEvent() const noexcept;
  void SetEvent() const noexcept;
  bool wait(DWORD timeout = INFINITE) const noexcept {
    return WaitForSingleObject(get(), timeout) == WAIT_OBJECT_0;
  }
};
typedef event_t<void> unique_event, unique_event_failfast;
typedef event_t<HRESULT> unique_event_nothrow;

} // namespace wil
#endif
