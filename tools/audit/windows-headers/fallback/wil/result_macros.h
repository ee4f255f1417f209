/* WIL's macros for errors, which log nothing here. */
#ifndef D3D12_TIDY_WIL_RESULT_MACROS_H
#define D3D12_TIDY_WIL_RESULT_MACROS_H
#include <exception>
#include <windows.h>

namespace wil {

class ResultException : public std::exception {
public:
  explicit ResultException(HRESULT);
  HRESULT GetErrorCode() const noexcept;
};
HRESULT ResultFromCaughtException() noexcept;

namespace details {
[[noreturn]] void Throw_Hr(HRESULT);
[[noreturn]] void FailFast_Hr(HRESULT) noexcept;

inline HRESULT THROW_IF_FAILED(HRESULT result) {
  if (FAILED(result))
    Throw_Hr(result);
  return result;
}
inline HRESULT FAIL_FAST_IF_FAILED(HRESULT result) noexcept {
  if (FAILED(result))
    FailFast_Hr(result);
  return result;
}
} // namespace details

} // namespace wil

#define D3D12_TIDY_WIL_IF(condition, action)                                   \
  do {                                                                         \
    if (condition)                                                             \
      action;                                                                  \
  } while (0)

/* E_FAIL stands for the last error, which WIL never lets be a success. */
#define RETURN_HR(hr) return (hr)
#define RETURN_HR_MSG(hr, ...) RETURN_HR(hr)
#define RETURN_HR_IF(hr, test) D3D12_TIDY_WIL_IF(test, RETURN_HR(hr))
#define RETURN_HR_IF_MSG(hr, test, ...) RETURN_HR_IF(hr, test)
#define RETURN_HR_IF_NULL(hr, p) RETURN_HR_IF(hr, (p) == nullptr)
#define RETURN_IF_FAILED(call)                                                 \
  do {                                                                         \
    const HRESULT __hr = (call);                                               \
    if (FAILED(__hr))                                                          \
      return __hr;                                                             \
  } while (0)
#define RETURN_IF_FAILED_EXPECTED(call) RETURN_IF_FAILED(call)
#define RETURN_IF_FAILED_MSG(call, ...) RETURN_IF_FAILED(call)
#define RETURN_IF_NULL_ALLOC(p) RETURN_HR_IF_NULL(E_OUTOFMEMORY, p)
#define RETURN_IF_WIN32_BOOL_FALSE(call) RETURN_HR_IF(E_FAIL, !(call))
#define RETURN_LAST_ERROR() RETURN_HR(E_FAIL)
#define RETURN_LAST_ERROR_IF(test) RETURN_HR_IF(E_FAIL, test)
#define RETURN_LAST_ERROR_IF_NULL(p) RETURN_HR_IF_NULL(E_FAIL, p)

#define THROW_HR(hr) ::wil::details::Throw_Hr(hr)
#define THROW_HR_MSG(hr, ...) THROW_HR(hr)
#define THROW_HR_IF(hr, test) D3D12_TIDY_WIL_IF(test, THROW_HR(hr))
#define THROW_HR_IF_MSG(hr, test, ...) THROW_HR_IF(hr, test)
#define THROW_HR_IF_NULL(hr, p) THROW_HR_IF(hr, (p) == nullptr)
#define THROW_IF_FAILED(call) ::wil::details::THROW_IF_FAILED(call)
#define THROW_IF_FAILED_MSG(call, ...) THROW_IF_FAILED(call)
#define THROW_IF_NULL_ALLOC(p) THROW_HR_IF_NULL(E_OUTOFMEMORY, p)
#define THROW_IF_WIN32_BOOL_FALSE(call) THROW_HR_IF(E_FAIL, !(call))
#define THROW_LAST_ERROR() THROW_HR(E_FAIL)
#define THROW_LAST_ERROR_IF(test) THROW_HR_IF(E_FAIL, test)
#define THROW_LAST_ERROR_IF_NULL(p) THROW_HR_IF_NULL(E_FAIL, p)

#define FAIL_FAST_HR(hr) ::wil::details::FailFast_Hr(hr)
#define FAIL_FAST_HR_MSG(hr, ...) FAIL_FAST_HR(hr)
#define FAIL_FAST_HR_IF(hr, test) D3D12_TIDY_WIL_IF(test, FAIL_FAST_HR(hr))
#define FAIL_FAST_HR_IF_MSG(hr, test, ...) FAIL_FAST_HR_IF(hr, test)
#define FAIL_FAST_HR_IF_NULL(hr, p) FAIL_FAST_HR_IF(hr, (p) == nullptr)
#define FAIL_FAST_IF_FAILED(call) ::wil::details::FAIL_FAST_IF_FAILED(call)
#define FAIL_FAST_IF_FAILED_MSG(call, ...) FAIL_FAST_IF_FAILED(call)
#define FAIL_FAST_IF_NULL_ALLOC(p) FAIL_FAST_HR_IF_NULL(E_OUTOFMEMORY, p)
#define FAIL_FAST_IF_WIN32_BOOL_FALSE(call) FAIL_FAST_HR_IF(E_FAIL, !(call))
#define FAIL_FAST_LAST_ERROR() FAIL_FAST_HR(E_FAIL)
#define FAIL_FAST_LAST_ERROR_IF(test) FAIL_FAST_HR_IF(E_FAIL, test)
#define FAIL_FAST_LAST_ERROR_IF_NULL(p) FAIL_FAST_HR_IF_NULL(E_FAIL, p)
#define FAIL_FAST() FAIL_FAST_HR(E_UNEXPECTED)
#define FAIL_FAST_IF(test) FAIL_FAST_HR_IF(E_UNEXPECTED, test)

#define LOG_HR(hr) (hr)
#define LOG_HR_MSG(hr, ...) (hr)
#define LOG_IF_FAILED(call) (call)
#define LOG_IF_FAILED_MSG(call, ...) (call)
#define LOG_IF_WIN32_BOOL_FALSE(call) (call)
#define LOG_CAUGHT_EXCEPTION() ::wil::ResultFromCaughtException()
#define FAILED_LOG(call) FAILED(call)
#define SUCCEEDED_LOG(call) SUCCEEDED(call)

#define CATCH_FAIL_FAST()                                                      \
  catch (...) {                                                                \
    FAIL_FAST();                                                               \
  }
#define CATCH_LOG()                                                            \
  catch (...) {                                                                \
  }
#define CATCH_RETURN()                                                         \
  catch (...) {                                                                \
    return E_FAIL;                                                             \
  }

#define WI_ASSERT(condition) ((void)!(condition))
#define WI_VERIFY(condition) ((void)!(condition))
#define WI_IsFlagSet(value, flag) (((value) & (flag)) != 0)
#define WI_IsFlagClear(value, flag) (((value) & (flag)) == 0)
#endif
