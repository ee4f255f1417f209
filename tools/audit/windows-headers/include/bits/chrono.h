/* Microsoft's high_resolution_clock is the steady clock, and libstdc++'s the
   system's. */
#ifndef D3D12_TIDY_BITS_CHRONO_H
#define D3D12_TIDY_BITS_CHRONO_H
#ifdef D3D12_TIDY_POSES_AS_MSVC
#define high_resolution_clock __gnu_high_resolution_clock
#include_next <bits/chrono.h>
#undef high_resolution_clock
namespace std {
namespace chrono {
typedef steady_clock high_resolution_clock;
} // namespace chrono
} // namespace std
#else
#include_next <bits/chrono.h>
#endif
#endif
