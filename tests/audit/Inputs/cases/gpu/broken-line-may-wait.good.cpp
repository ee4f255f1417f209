// Each line that does not compile may be a wait.
// LACKS-HEADER
#include "engine.h"
#include "gpu.h"

struct Renderer : Gpu {
  void Settle(int how);
  void Frame() {
    Open();
    Show();
  }
  void Frames() {
    Frame();
    Engine::Settle("frame", queue.Get());
    Frame();
    NOTIFY("frame", this);
    Frame();
    Settle(FULLY);
    Frame();
    EndFrame(true);
    Frame();
    listener->Notify("frame");
    Frame();
    Core->Notify("frame");
    Frame();
    Engine::Get("main")->Notify("frame");
    Frame();
    Engine::Settle();
    Frame();
    WAIT_FOR("frame");
    Frame();
  }

  Listener *listener;
};
