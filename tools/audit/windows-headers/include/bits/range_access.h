/* Microsoft's library has these in C++14 too. */
#ifndef D3D12_TIDY_BITS_RANGE_ACCESS_H
#define D3D12_TIDY_BITS_RANGE_ACCESS_H
#include_next <bits/range_access.h>

#if defined(D3D12_TIDY_POSES_AS_MSVC) && __cplusplus == 201402L
namespace std {
template <class C> constexpr auto size(const C &c) -> decltype(c.size()) {
  return c.size();
}
template <class T, size_t __n> constexpr size_t size(const T (&)[__n]) {
  return __n;
}
template <class C> constexpr auto empty(const C &c) -> decltype(c.empty()) {
  return c.empty();
}
template <class C> constexpr auto data(C &c) -> decltype(c.data()) {
  return c.data();
}
template <class T, size_t __n> constexpr T *data(T (&array)[__n]) {
  return array;
}
} // namespace std
#endif
#endif
