#ifndef D3D12_TIDY_REWRITE_PLAN_H
#define D3D12_TIDY_REWRITE_PLAN_H

#include "checks/rewrite/Edit.h"
#include "checks/rewrite/Refusal.h"
#include <set>

namespace clang::tidy::d3d12 {

/// What one translation unit needs changed, or why it cannot be.
struct Plan {
  /// The edits of each use, by the use's place. Those who see a use must agree.
  std::map<Position, Edits> Uses;
  std::optional<Note> Refusal;
  /// A hand-over to this pointer that is plainer if the giver is rewritten too.
  struct Pairing {
    std::string Giver;
    Position GiverUse, OwnUse;
    /// What the two uses need then.
    Edits Instead;
  };
  std::vector<Pairing> Pairings;
  /// The functions that must not read the pointer: see Vacancies.h.
  std::set<std::string> Vacancies;
  /// The functions that release it and leave it as it is.
  std::set<std::string> Danglers;

  void refuse(Note Why);
  void merge(const Plan &Other, StringRef Name);
};

/// Whether an inserted release might put an end to \p F.
inline bool isLeak(const Finding &F) {
  return F.Which == Check::EarlyReturnLeak ||
         F.Which == Check::MissingRelease || F.Which == Check::HandleLeak;
}

/// By subject, the places of the warnings that carry a fix of it.
using Carried = std::map<std::string, std::set<Position>>;

/// All edits of \p Changes in order, or nothing if two overlap.
std::optional<Edits> flatten(const Plan &Changes);

} // namespace clang::tidy::d3d12

#endif
