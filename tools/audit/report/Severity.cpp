#include "tools/audit/report/Severity.h"

namespace clang::tidy::d3d12::audit {

static std::pair<Severity, StringRef> gradeOf(Harm Does) {
  switch (Does) {
  case Harm::Corrupts:
    return {Severity::Critical, "it can corrupt memory or fault the GPU"};
  case Harm::LeaksInLoop:
    return {Severity::High, "it leaks in a loop"};
  case Harm::Leaks:
    return {Severity::High, "it leaks when nothing has failed"};
  case Harm::CrashesOnFailure:
  case Harm::FaultsOnThrow:
    return {Severity::Medium, "it crashes when a call has failed"};
  case Harm::LeaksOnFailure:
  case Harm::LeaksOnThrow:
    return {Severity::Medium, "it leaks when something has failed"};
  case Harm::LeaksAtExit:
    return {Severity::Low, "the exception ends the program"};
  case Harm::LeaksOnce:
    return {Severity::Low, "the object is made once for the process"};
  case Harm::LeaksLittle:
    return {Severity::Low,
            "the object holds no GPU memory, and keeps no device alive"};
  case Harm::LeaksInTest:
    return {Severity::Low, "the code is a test's"};
  case Harm::None:
  case Harm::Unreached:
    return {Severity::Advice, "it is no fault"};
  }
  llvm_unreachable("all harms are graded");
}

Severity severityOf(Harm Does) { return gradeOf(Does).first; }

std::string explain(Harm Does) {
  const auto [Which, Why] = gradeOf(Does);
  return (infoOf(Which).Name + " severity: " + Why).str();
}

} // namespace clang::tidy::d3d12::audit
