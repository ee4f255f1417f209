// The release of a field or global that its teardown leaves out, or a fill.
// Each file notes what it sees, and the release is planned from all their
// notes.

#ifndef D3D12_TIDY_REWRITE_TEARDOWNS_H
#define D3D12_TIDY_REWRITE_TEARDOWNS_H

#include "checks/rewrite/Hazards.h"
#include "checks/rewrite/Insertions.h"
#include "checks/rewrite/Orders.h"
#include "checks/rewrite/Plan.h"

namespace clang::tidy::d3d12 {

/// Functions are known by resultKey(), and storage by storageKey().
struct TeardownNotes {
  /// A field or a global.
  struct Member {
    /// Its class, or its namespace.
    std::string Owner;
    /// As in `%->Release()`.
    std::string Spelling;
    std::optional<Note> Refusal;
    /// Against one more release in a teardown: it has one, or is left dangling.
    std::optional<Note> Spent;
    bool StartsNull = false, IsArray = false;
    /// See Start.
    bool MayBeCarved = false;
    /// Code outside its class can name it.
    bool IsOpen = false;
    /// A fill may find it released, and not null.
    bool MayDangle = false;
    /// By the end of each expression that overwrites it, what would release it
    /// first. That has no text if none fits.
    std::map<Position, Edit> Overwrites;
    /// Those of the places that give it an object.
    std::set<Position> Refills;
    /// A function loses an object that it has put there itself.
    bool LosesOwn = false;
    /// The value that stands for no handle, if that is not null.
    std::string NoHandle;
    /// Other files can call one of its fillers.
    bool HasOpenFiller = false;
    /// Where the #if ends that declares it, if that is not around its class
    /// too.
    unsigned BranchEnd = ~0U;
    std::set<std::string> Fillers;
    /// Each a filler, with the condition on lasting state that the fill is
    /// under.
    std::set<std::pair<std::string, std::string>> Occasions;
    /// That of its owner, and those of the owner's parts, which follow it.
    std::string Destructor;
    std::set<std::string> AfterDestructor;
  };
  /// A place in a teardown where a release can go.
  struct Slot {
    std::string Owner, Function;
    /// The member that is released next. Empty at the end of a destructor.
    std::string Sibling;
    bool InDestructor = false, InClass = false;
    /// Its function has no way round it.
    bool AlwaysRuns = false;
    /// Its function goes on to free the owner.
    bool FreesOwner = false;
    /// Other files can call its function. The merge of all files has no need of
    /// this.
    bool IsOpen = false;
    /// It would part the sibling from its comment.
    bool IsUnderComment = false;
    /// No white space parts it from what follows, as in `{}`.
    bool IsTight = false;
    LoopKind Loops = LoopKind::None;
    Layout Style;
    /// What comes before a member's name, as `self->` does.
    std::string Object;
    /// The spellings of the same names in Insertions.h.
    std::string CheckedRelease, Nulling;
    /// The locals that would hide a member.
    std::set<std::string> Hiding;
  };

  std::map<std::string, Member> Members;
  std::map<Position, Slot> Slots;
  Orders Order;

  void merge(const TeardownNotes &Other);
};

TeardownNotes noteTeardowns(UnitAnalysis &Unit, Hazards &Known);

/// The rewrites of leaking members, by storageKey(), which their new releases
/// take in.
struct MemberRewrites {
  /// They would release after an unload, and have nothing else against them.
  /// One is taken in if its new release comes before that.
  std::map<std::string, Plan> Waiting;
  /// They are made in any case, and need a release only ahead of a destructor.
  std::map<std::string, Plan> Made;
};

/// A plan for each of \p Keys. Those that share a place share one plan.
std::map<std::string, Plan> planTeardowns(const std::set<std::string> &Keys,
                                          const TeardownNotes &Notes,
                                          const StorageTable &Table,
                                          bool WholeProject,
                                          const MemberRewrites &Smart);

} // namespace clang::tidy::d3d12

#endif
