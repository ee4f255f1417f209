#ifndef D3D12_TIDY_REPORT_HARM_H
#define D3D12_TIDY_REPORT_HARM_H

#include <cstdint>

namespace clang::tidy::d3d12 {

/// What a finding does to the program, the worst first.
enum class Harm : uint8_t {
  /// Memory corruption, or a GPU fault.
  Corrupts,
  LeaksInLoop,
  Leaks,
  /// A null pointer is used, or the GPU faults, when a call fails.
  CrashesOnFailure,
  /// The same as an exception unwinds the stack.
  FaultsOnThrow,
  LeaksOnFailure,
  /// An exception takes it out of the function.
  LeaksOnThrow,
  /// The same, and no caller goes on afterwards.
  LeaksAtExit,
  /// The object is made once for the process.
  LeaksOnce,
  /// It is a factory, an adapter or a debug interface, and no loop leaks it.
  LeaksLittle,
  /// The code is a test's.
  LeaksInTest,
  None,
  /// Only an exception leads to it, and nothing catches that, so the program
  /// ends first.
  Unreached,
};

} // namespace clang::tidy::d3d12

#endif
