#ifndef D3D12_TIDY_REPORT_FINDING_H
#define D3D12_TIDY_REPORT_FINDING_H

#include "checks/report/Harm.h"
#include "checks/source/SourceText.h"
#include "clang/AST/Expr.h"

namespace clang::tidy::d3d12 {

enum class Check : uint8_t {
  RawOwnership,
  EarlyReturnLeak,
  MissingRelease,
  OverRelease,
  ComPtrMisuse,
  ReleaseInFlight,
  UncheckedCreate,
  HandleLeak,
  AllocatorReuse,
  BackBufferHeld,
  DanglingView,
  EarlyReadback,
};
struct CheckInfo {
  StringRef Name, Description;
  /// For a finding that knows no better.
  Harm Does = Harm::Corrupts;
  StringRef Remedy;
};
/// In the order of Check.
inline constexpr CheckInfo AllChecks[] = {
    {"d3d12-raw-ownership", "A raw pointer owns a COM reference.", Harm::None},
    {"d3d12-early-return-leak",
     "An early exit skips a release that another path performs.", Harm::Leaks,
     "release it before leaving, or hold it in a smart pointer"},
    {"d3d12-missing-release", "An owned COM reference is lost.", Harm::Leaks,
     "release it once it is no longer needed"},
    {"d3d12-over-release",
     "A COM reference is released or used when it is not owned.",
     Harm::Corrupts,
     "release each reference once, through its owner and after its last use"},
    {"d3d12-comptr-misuse",
     "A smart pointer is used so that its reference count goes wrong.",
     Harm::Corrupts,
     "let the smart pointer own exactly one reference, and release it"},
    {"d3d12-release-in-flight",
     "An object is released while the GPU may still be using it.",
     Harm::Corrupts, "keep it until a fence shows that the work has finished"},
    {"d3d12-unchecked-create",
     "An object is used though its creation was never tested.",
     Harm::CrashesOnFailure, "test the result before the object is used"},
    {"d3d12-handle-leak", "A handle is not closed on some path.", Harm::Leaks,
     "close it on every path"},
    {"d3d12-allocator-reuse",
     "A command allocator is reset while its lists may be running, or never.",
     Harm::Corrupts,
     "reset it for each use, once a fence shows that its lists have finished"},
    {"d3d12-back-buffer-held",
     "A swap chain is resized while one of its buffers is still referenced.",
     Harm::Corrupts, "release every back buffer before the resize"},
    {"d3d12-dangling-view",
     "A descriptor, address or pointer is used after what it points into is "
     "gone.",
     Harm::Corrupts, "keep what it points into until after its last use"},
    {"d3d12-early-readback",
     "Mapped memory is read before the GPU has copied into it.", Harm::Corrupts,
     "submit the copy, and read once a fence shows that it has finished"},
};
inline StringRef checkName(Check Which) {
  return AllChecks[unsigned(Which)].Name;
}

struct Note {
  Position Where;
  std::string Text;
};

/// A smart pointer's misuse that has one certain cure.
struct Mend {
  enum MendKind {
    None,
    ResetInstead,
    ReleaseBeforeFill,
    KeepAddress,
    DropDetach
  };
  MendKind Kind = None;
  const Expr *Pointer = nullptr;
};

/// How a run of the code has lost a reference.
struct Loss {
  enum LossKind : uint8_t {
    None,
    Overwritten,
    Emptied,
    WithOwner,
    Surplus,  ///< One was added that no pointer stands for.
    OfHolder, ///< With an object that is never destroyed.
  };
  LossKind How = None;
  /// The hash of the storageKey() of the field or global that had it, if any.
  uint64_t Storage = 0;
  /// Another finding tells of it, and this one is only for the fixes.
  bool IsTold = false;
};

struct Finding {
  Check Which;
  Position Where;
  std::string Text;
  std::vector<Note> Notes;
  /// The storageKey() of the raw pointer whose rewrite would cure it, if any.
  std::string Subject;
  /// The check that reports it when Which is not enabled.
  std::optional<Check> Otherwise;
  Mend Cure;
  /// The local pointer or handle that it is about, if any.
  const VarDecl *Local = nullptr;
  /// Unless it is that of its check.
  std::optional<Harm> Does;
  std::string Remedy;
  /// The same for the findings that have one variable and one cause.
  std::string Topic;
  /// For a field that is lost as its struct ends: the local that is that
  /// struct or points to it, and the field.
  std::pair<const VarDecl *, const FieldDecl *> Part;
  Loss Lost;
  /// Why it has no fix, if that is known before any is planned.
  std::optional<Note> Refusal;

  /// What its text starts with, in quotes.
  StringRef name() const {
    return StringRef(Text).split('\'').second.split('\'').first;
  }
  Harm harm() const { return Does.value_or(AllChecks[unsigned(Which)].Does); }
};

/// Whether making its subject a smart pointer would put an end to it.
bool isCuredByRewrite(const Finding &F);

/// Puts findings in source order, each once. Those that differ only in the
/// element of an array become one.
void sortAndMerge(std::vector<Finding> &Findings);

/// Ends its notes with what to do about it.
void addRemedy(Finding &F);

inline std::string quoted(StringRef Name) { return ("'" + Name + "'").str(); }

} // namespace clang::tidy::d3d12

#endif
