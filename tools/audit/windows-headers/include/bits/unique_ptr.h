/* libstdc++ keeps the pointer and its deleter in a tuple, which takes far
   longer to instantiate than all the rest. This pair stands in. */
#ifndef D3D12_TIDY_BITS_UNIQUE_PTR_H
#define D3D12_TIDY_BITS_UNIQUE_PTR_H
#include <tuple>
#if __cplusplus >= 202002L
#include <compare>
#include <ostream>
#endif
#include <bits/functional_hash.h>
#include <bits/stl_function.h>

namespace std {
template <class P, class D, bool = __is_empty(D) && !__is_final(D)>
struct __d3d12_tidy_owned {
  constexpr __d3d12_tidy_owned() : __pointer(), __held() {}
  template <class E>
  constexpr __d3d12_tidy_owned(P p, E &&d)
      : __pointer(p), __held(static_cast<E &&>(d)) {}
  constexpr D &__deleter() const { return const_cast<D &>(__held); }
  P __pointer;
  D __held;
};
template <class P, class D> struct __d3d12_tidy_owned<P, D, true> : D {
  constexpr __d3d12_tidy_owned() : D(), __pointer() {}
  template <class E>
  constexpr __d3d12_tidy_owned(P p, E &&d)
      : D(static_cast<E &&>(d)), __pointer(p) {}
  constexpr D &__deleter() const {
    return const_cast<__d3d12_tidy_owned &>(*this);
  }
  P __pointer;
};

template <size_t __n, class P, class D, bool Empty>
constexpr typename enable_if<__n == 0, P &>::type
get(const __d3d12_tidy_owned<P, D, Empty> &both) {
  return const_cast<P &>(both.__pointer);
}
template <size_t __n, class P, class D, bool Empty>
constexpr typename enable_if<__n == 1, D &>::type
get(const __d3d12_tidy_owned<P, D, Empty> &both) {
  return both.__deleter();
}
} // namespace std

#define tuple __d3d12_tidy_owned
#include_next <bits/unique_ptr.h>
#undef tuple
#endif
