// What the compiler rejects in a source.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_ERRORS_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_ERRORS_H

#include "clang/Basic/Diagnostic.h"
#include "llvm/ADT/StringSet.h"
#include <mutex>

namespace clang::tidy::d3d12::audit {

struct CompileError {
  enum ErrorKind : uint8_t {
    Plain,
    MissingHeader,
    /// MSVC accepts the code, and Clang loses no more than one expression.
    Extension,
    /// It involves a precompiled declaration, and may be due to its coming
    /// first.
    Clash,
    /// The parse cannot start, or a file cannot be read.
    Fatal,
  };

  ErrorKind Kind = Plain;
  /// As Clang names the file. Empty for an error about the command.
  std::string File;
  unsigned Offset = 0, Line = 0, Column = 0;
  std::string Text;

  /// With its place.
  std::string describe() const;
};

/// Keeps the errors of one parse, and has that go on after each.
class Errors : public DiagnosticConsumer {
public:
  void BeginSourceFile(const LangOptions &, const Preprocessor *PP) override;
  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override;

  /// Null if there is none.
  const CompileError *first(CompileError::ErrorKind Kind) const;

  std::vector<CompileError> All;
};

/// The errors that sources have had without shared headers. Thread-safe.
class ConfirmedErrors {
public:
  void add(const Errors &Seen);
  /// Whether that includes all of \p Seen that the sharing may have caused.
  bool cover(const Errors &Seen);

private:
  std::mutex Mutex;
  llvm::StringSet<> Texts;
};

} // namespace clang::tidy::d3d12::audit

#endif
