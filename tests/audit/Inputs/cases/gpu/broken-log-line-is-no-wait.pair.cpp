// LACKS-HEADER
// BUG(memory)
#include "gpu.h"
#include "log.h"

struct Renderer : Gpu {
  void Twice(int width) {
    Open();
    Show();
    Drain(); // NEEDED
    LOG_INFO("now {} wide", width);
    spdlog::debug("ticket {}", ticket);
    Open();
  }
};
