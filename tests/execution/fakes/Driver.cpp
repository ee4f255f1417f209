// Runs every path of every entry, depth first, and prints one line for each.

#include "Host.h"
#include "Recorder.h"

#include <csetjmp>
#include <csignal>

using fake::Run;

static constexpr int MaxPaths = 20000;
static sigjmp_buf Crashed;

static void onCrash(int) { siglongjmp(Crashed, 1); }

static void runOnce(const Entry &Program) {
  Host Caller;
  if (sigsetjmp(Crashed, 0) != 0) {
    Run.fault("crash");
    return;
  }
  try {
    Program.Run(Caller);
    Run.call("exit");
  } catch (...) {
    Run.call("exception");
  }
  Caller.releaseHandedOver();
}

/// Returns false if there are too many paths to run them all.
static bool runEveryPath(const Entry &Program) {
  std::string Prefix;
  for (int Paths = 0; Paths < MaxPaths; ++Paths) {
    Run.start(Prefix);
    runOnce(Program);
    Run.print(stdout);
    const size_t LastNo = Run.tape().rfind('0');
    if (LastNo == std::string::npos)
      return true;
    Prefix = Run.tape().substr(0, LastNo) + '1';
  }
  return false;
}

int main() {
  struct sigaction Action = {};
  Action.sa_handler = onCrash;
  Action.sa_flags = SA_NODEFER;
  for (const int Signal : {SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGABRT})
    sigaction(Signal, &Action, nullptr);

  for (const Entry *Program = Entries; Program->Key; ++Program) {
    std::printf("@%s\n", Program->Key);
    if (!runEveryPath(*Program)) {
      std::fprintf(stderr, "%s has over %d paths\n", Program->Key, MaxPaths);
      return 1;
    }
  }
}
