// Debian 12's LLVM and libstdc++ call one function that is new in glibc 2.36.
// With this definition the programs also start on Ubuntu 22.04.

#include <cstdint>
#include <cstdlib>
#include <unistd.h>

extern "C" uint32_t arc4random() noexcept {
  uint32_t Value = 0;
  if (getentropy(&Value, sizeof(Value)) != 0)
    std::abort();
  return Value;
}
