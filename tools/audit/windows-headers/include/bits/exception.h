/* In place of libstdc++'s class, since Microsoft's also takes a text. */
#ifndef __EXCEPTION_H
#define __EXCEPTION_H
#include <bits/c++config.h>

extern "C++" {
namespace std {
class exception {
public:
  exception() throw() {}
  explicit exception(const char *) throw();
  exception(const char *, int) throw();
  virtual ~exception() throw();
  virtual const char *what() const throw();
};
} // namespace std
}
#endif
