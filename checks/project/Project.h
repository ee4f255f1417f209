// What d3d12-audit learns from one file and tells the next: the checks write a
// FileReport for each parse, and read the ProjectKnowledge merged from all.

#ifndef D3D12_TIDY_PROJECT_PROJECT_H
#define D3D12_TIDY_PROJECT_PROJECT_H

#include "checks/contracts/Doubts.h"
#include "checks/machine/Tasks.h"
#include "checks/program/Program.h"
#include "checks/report/Harm.h"
#include "checks/unit/Coverage.h"
#include "clang/Tooling/Core/Diagnostic.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/JSON.h"
#include <map>
#include <set>
#include <string>
#include <vector>

namespace clang::tidy::d3d12 {

/// What a diagnostic has no room for.
struct Appraisal {
  Harm Does = Harm::None;
  /// The same for the findings that have one variable and one cause.
  std::string Topic;
};
/// By the place and the text of the finding.
using Appraisals = std::map<std::pair<Position, std::string>, Appraisal>;

/// One file's contribution. It holds no pointer into the AST, and its paths are
/// absolute.
struct FileReport {
  /// Contracts of the functions that other files can call, by signature. Null
  /// for one that keeps to COM's conventions.
  std::map<std::string, llvm::json::Value> Defined;
  /// By signature or dispatch key.
  std::map<std::string, Doubts> Doubted;
  /// The same keys, for the calls that may leave this file, each with the
  /// callee's plain name if a doubt about it would matter.
  std::map<std::string, std::string> Asked;
  /// What this file does with fields and globals, and its edits to them.
  llvm::json::Value Storage = nullptr;
  /// The names that its gaps can get at, and those in the gaps that may define
  /// a function.
  std::set<std::string> Unread, UnreadOutside;
  Coverage Functions;
  vm::Program Program;
  Appraisals Appraised;
};
llvm::json::Value toJSON(const FileReport &Report);
bool fromJSON(const llvm::json::Value &Value, FileReport &Report,
              llvm::json::Path Path);

/// The words in the files that were not parsed.
struct UnparsedText {
  llvm::StringSet<> Words;
  /// One of them could not even be read.
  bool IsUnknown = false;

  /// Whether one that has the first as a word may also read the second, a file.
  std::function<bool(StringRef, StringRef)> MayRead;

  bool mayName(StringRef Name) const {
    return !Name.empty() && (IsUnknown || Words.contains(Name));
  }
  /// A namesake does not count, such as that of another back end.
  bool mayName(StringRef Name, StringRef DeclaredIn) const {
    return mayName(Name) &&
           (IsUnknown || DeclaredIn.empty() || MayRead(Name, DeclaredIn));
  }
};

struct ProjectKnowledge {
  std::map<std::string, llvm::json::Value> Contracts;
  std::map<std::string, Doubts> Doubted;

  /// Identifies the answers to what \p Report asked, and is empty if there are
  /// none. A file needs another analysis when this changes.
  std::string digestFor(const FileReport &Report) const;
};
/// A function that no report defines, and whose name occurs in
/// a gap or in \p Failed, may be defined there and do anything.
ProjectKnowledge mergeKnowledge(llvm::ArrayRef<FileReport> Reports,
                                UnparsedText Failed);

/// While it lives, checks that run on this thread read \p Knowledge and write
/// \p Report. They leave fields and globals that other files can see to
/// mergeReports().
class ProjectScope {
public:
  ProjectScope(const ProjectKnowledge &Knowledge, FileReport &Report);
  ProjectScope(const ProjectScope &) = delete;
  ProjectScope &operator=(const ProjectScope &) = delete;
  ~ProjectScope();

  static ProjectScope *current();

  const ProjectKnowledge &Knowledge;
  FileReport &Report;
};

struct MergedReports {
  /// The findings on fields and globals that need every file, already filtered
  /// by enabled checks and NOLINT. The replacements of one diagnostic are a
  /// group, to be applied whole or not at all. Two groups, or a group and a
  /// file's own fix, may both insert the same #include at the same place: apply
  /// it once.
  std::vector<tooling::Diagnostic> Diagnostics;
  /// Of those and of the files' own findings, with all callers known.
  Appraisals Appraised;
  /// The places of the files' own findings whose fix a run of the code has
  /// shown to be unsafe, each with a note that says why.
  std::vector<tooling::Diagnostic> Withdrawn;
};
/// A field whose name occurs in \p Unparsed gets no fix.
MergedReports mergeReports(llvm::ArrayRef<FileReport> Reports,
                           const UnparsedText &Unparsed, vm::ForEach Run);

} // namespace clang::tidy::d3d12

#endif
