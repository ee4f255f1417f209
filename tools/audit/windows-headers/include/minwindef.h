/* libstdc++ cannot live with the min and max macros, and turns them off. These
   stand in, and lose to any function of the project's own. */
#ifndef D3D12_TIDY_MINWINDEF_H
#define D3D12_TIDY_MINWINDEF_H
#include_next <minwindef.h>

#ifdef __cplusplus
extern "C++" {
#include <type_traits>

namespace d3d12_tidy_prelude {
template <class T> struct d3d12_tidy_pick {
  static constexpr T min(T a, T b) { return b < a ? b : a; }
  static constexpr T max(T a, T b) { return a < b ? b : a; }
};

template <class... T>
constexpr typename std::common_type<T...>::type min(T... values) {
  return d3d12_tidy_pick<typename std::common_type<T...>::type>::min(values...);
}
template <class... T>
constexpr typename std::common_type<T...>::type max(T... values) {
  return d3d12_tidy_pick<typename std::common_type<T...>::type>::max(values...);
}
} // namespace d3d12_tidy_prelude
using namespace d3d12_tidy_prelude;
}
#endif
#endif
