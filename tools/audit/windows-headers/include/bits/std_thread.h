/* To Microsoft's library, the native handle of a thread is a HANDLE. */
#ifndef D3D12_TIDY_BITS_STD_THREAD_H
#define D3D12_TIDY_BITS_STD_THREAD_H
#ifdef D3D12_TIDY_POSES_AS_MSVC
#include <bits/gthr.h>
#define __gthread_t void *
#define __gthread_self() ((void *)__gthread_self())
#include_next <bits/std_thread.h>
#undef __gthread_self
#undef __gthread_t
#else
#include_next <bits/std_thread.h>
#endif
#endif
