/* The common algorithms of the Parallel Patterns Library, for parsing only. */
#ifndef D3D12_TIDY_PPL_H
#define D3D12_TIDY_PPL_H
#include <algorithm>
#include <functional>

namespace Concurrency {

/* With bodies, since a template that is used with a lambda needs one. */
template <class Index, class F>
void parallel_for(Index first, Index last, Index step, const F &body) {
  for (; first < last; first += step)
    body(first);
}
template <class Index, class F>
void parallel_for(Index first, Index last, const F &body) {
  parallel_for(first, last, Index(1), body);
}
template <class It, class F>
void parallel_for_each(It first, It last, const F &body) {
  std::for_each(first, last, body);
}

struct task_group {
  void run(std::function<void()>);
  void wait();
};

struct critical_section {
  struct scoped_lock {
    explicit scoped_lock(critical_section &);
    ~scoped_lock();
  };
  void lock();
  bool try_lock();
  void unlock();
};

} // namespace Concurrency
namespace concurrency = Concurrency;
#endif
