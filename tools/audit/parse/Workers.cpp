// Parallel work that survives a crash.

#include "tools/audit/parse/Workers.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/FormatVariadic.h"
#include <csignal>
#include <mutex>

namespace clang::tidy::d3d12::audit {

/// LLVM's handler runs on the stack that crashed, which is no use when that
/// stack is full. Windows needs no help with this.
static void handleOverflowOn([[maybe_unused]] MutableArrayRef<char> Spare) {
#ifndef _WIN32
  stack_t Stack{};
  sigaltstack(nullptr, &Stack);
  // A sanitizer gives each thread one, and frees whichever it finds in the end.
  if (Stack.ss_flags & SS_DISABLE) {
    Stack.ss_sp = Spare.data();
    Stack.ss_size = Spare.size();
    Stack.ss_flags = 0;
    sigaltstack(&Stack, nullptr);
  }
  struct sigaction Action{};
  sigaction(SIGSEGV, nullptr, &Action);
  Action.sa_flags |= SA_ONSTACK;
  sigaction(SIGSEGV, &Action, nullptr);
#endif
}

Workers::Workers(unsigned Jobs) : Pool(llvm::hardware_concurrency(Jobs)) {
  llvm::CrashRecoveryContext::Enable();
  // A fatal error would otherwise end the process, and not just its task.
  // A run has several pools, and LLVM asserts that there is one handler.
  static std::once_flag Installed;
  std::call_once(Installed, [] {
    llvm::install_fatal_error_handler([](void *, const char *Reason, bool) {
      llvm::errs() << "LLVM error: " << Reason << "\n";
      std::abort();
    });
  });
}

void Workers::forEach(StringRef Activity, size_t Count,
                      llvm::function_ref<void(size_t)> Task) {
  std::mutex Mutex;
  size_t Done = 0, Width = 0;
  auto Show = [&](const std::string &Line) {
    Width = std::max(Width, Line.size());
    if (llvm::errs().is_displayed())
      llvm::errs() << (Line + std::string(Width - Line.size(), ' ') + "\r");
  };
  Show(Activity.str());
  for (size_t I = 0; I < Count; ++I)
    Pool.async([&, I] {
      Task(I);
      std::lock_guard Lock(Mutex);
      Show(llvm::formatv("{0} {1}/{2}", Activity, ++Done, Count));
    });
  Pool.wait();
  Show("");
}

bool runIsolated(llvm::function_ref<void()> Task) {
  // Twice what Clang asks for, so that whatever compiles can be analysed.
  constexpr unsigned StackSize = 16 << 20;
  std::vector<char> Spare(256 << 10);
  return llvm::CrashRecoveryContext().RunSafelyOnThread(
      [&] {
        handleOverflowOn(Spare);
        Task();
      },
      StackSize);
}

} // namespace clang::tidy::d3d12::audit
