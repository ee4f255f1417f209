// Why a source does not compile.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_FIRSTERROR_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_FIRSTERROR_H

#include "clang/Basic/Diagnostic.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::d3d12::audit {

/// Keeps the first compiler error, with its place, and counts the rest.
class FirstError : public DiagnosticConsumer {
public:
  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    DiagnosticConsumer::HandleDiagnostic(Level, Info);
    if (Level < DiagnosticsEngine::Error || !Text.empty())
      return;
    if (Info.getLocation().isValid()) {
      const SourceManager &SM = Info.getSourceManager();
      Text = SM.getFileLoc(Info.getLocation()).printToString(SM) + ": ";
    }
    Info.FormatDiagnostic(Text);
  }

  /// Empty if there was none.
  std::string text() const { return std::string(Text); }

private:
  SmallString<128> Text;
};

} // namespace clang::tidy::d3d12::audit

#endif
