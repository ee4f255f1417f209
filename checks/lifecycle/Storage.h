// Fields, globals and containers, whose references are taken in one function
// and released in another. Each function's events are noted by declaration, in
// a form that can be merged across files, and then judged together.

#ifndef D3D12_TIDY_LIFECYCLE_STORAGE_H
#define D3D12_TIDY_LIFECYCLE_STORAGE_H

#include "checks/inference/FunctionAnalysis.h"
#include "checks/report/Finding.h"
#include "checks/source/Keys.h"
#include <set>

namespace clang::tidy::d3d12 {

struct StorageFacts {
  enum Flag : uint64_t {
    None = 0,
    Handle = 1 << 0,
    Smart = 1 << 1,
    Local = 1 << 2,  ///< Part of a local, so no teardown need be shown.
    Shared = 1 << 3, ///< Other files can name it.
    Rewritable = 1 << 4,
    Owns = 1 << 5, ///< Owns a reference at some point.
    FilledUnknown = 1 << 6,
    FilledFromSmart = 1 << 7,
    Shown = 1 << 8,     ///< Its reference may go by one of its Routes.
    Untyped = 1 << 9,   ///< A HANDLE or void *, which may only carry a message.
    TornDown = 1 << 10, ///< Released, and not filled again straight away.
    Opaque = 1 << 11,   ///< A number or void *, whose readers are not followed.
    ForOthers = 1 << 12, ///< A shared handle, which its receiver may close.
    Blind = 1 << 13,     ///< A passage whose other end is not known.
    Unread = 1 << 14,    ///< Code that was not read can get at it.
    Outside = 1 << 15, ///< A passage to callers that the project may not have.
    Called = 1 << 16,  ///< It has them.
    Batch = 1 << 17,   ///< A local container that may only gather arguments.
    Lent = 1 << 18,    ///< Something may keep its value, with no reference.
    Spared = 1 << 19,  ///< Its destructor releases it only on some paths.
    Destructed = 1 << 20,   ///< Its destructor releases it, and it is no array.
    OfLocalOwner = 1 << 21, ///< It is read from an owner that ends there.
    NearUnload = 1 << 22,   ///< It may be full when a library is unloaded.
    Viewed = 1 << 23,       ///< A view or a command refers to it.
    Transient = 1 << 24,    ///< Some owner of it ends with a function.
    Refilled = 1 << 25,     ///< It is overwritten while it is full.
    Mapped = 1 << 26,       ///< A pointer into its memory is kept.
    Slight = 1 << 27,       ///< Its type isApartFromDevice().
    Brief = 1 << 28,        ///< A function that fills it goes on to release it.
    Dangles =
        1 << 29, ///< It is released and left as it is while its owner lives.
    Strays = 1 << 30,     ///< Its reference may go by some other way.
    InStruct = 1U << 31,  ///< A field of a class that has no methods.
    Emptied = 1ULL << 32, ///< A release may be followed by no new object.
    Needed = 1ULL << 33,  ///< Its object may be needed once it is overwritten.
    FilledFromHook = 1ULL << 34, ///< With an argument, and with no AddRef.
    Pinned = 1ULL << 35, ///< A function adds a reference and leaves it there.
    Moved = Shown | Strays,
    /// It may hold a pointer that it does not own.
    MayBorrow = FilledUnknown | FilledFromSmart | FilledFromHook,
    LLVM_MARK_AS_BITMASK_ENUM(Pinned)
  };

  std::string Name;
  /// The class that it is a member of, or the file that it is a global of.
  std::string Owner;
  /// The name of that class, if other code can use the field.
  std::string OpenClass;
  Flag Flags = None;
  Position Declared;
  /// Each of these is noted once for each place where it happens.
  std::vector<Note> Filled, Released, ReleasedByAlias, Nulled, Dropped;
  /// Where it is filled with an object that goes out of sight.
  std::vector<Note> FilledAndShown;
  /// How its objects go out of sight, each as a function and its callee.
  std::set<std::string> Routes;
  /// Where a callee fills it and may or may not give a reference, and those
  /// callees.
  std::vector<Note> FilledUnsure;
  std::set<std::string> Givers;
  /// The storage that it borrows from, and that it lends to ("" if unknown).
  std::set<std::string> BorrowsFrom, LendsTo;
  /// The storage whose references are moved into it.
  std::set<std::string> TakesFrom;
  /// The fields that are owners from which it is read.
  std::set<std::string> ReadFrom;
  /// The resultKey() of each function that fills it without releasing it.
  std::set<std::string> OverwrittenBy;
  /// The same of each function that gets its object as an argument.
  std::set<std::string> GivenTo;
  /// The storage whose objects it holds, as a view of Direct3D 11 does.
  std::set<std::string> ViewOf;
  /// Where a run overwrites it while it is full.
  std::set<Position> Overruns;

  bool is(Flag Wanted) const { return hasAny(Flags, Wanted); }
  bool isOverwritten() const { return is(Refilled) || !Dropped.empty(); }
  bool isGlobal() const { return Owner == Declared.File; }
};

struct OwnerFacts {
  /// The functions that take it down, by name.
  std::vector<Note> Teardowns;
  /// Those that release some of it, and may have help from other files.
  std::vector<Note> Candidates;
  /// Part of its teardown is in another file.
  bool Incomplete = false;
};

struct StorageTable {
  std::map<std::string, StorageFacts> Storage;
  std::map<std::string, OwnerFacts> Owners;
  /// By callee and place, the owner that it is called for. See Refills.h.
  std::map<std::string, std::map<Position, std::string>> OwnerCalls;

  void merge(const StorageTable &Other);
  /// Allows for anything being done to the storage and classes that are named.
  void noteUnread(llvm::function_ref<bool(const std::string &)> IsNamed);
  /// Whether \p Holds is true of any storage or passage that \p Facts lends to,
  /// by any way. Null stands for one that is not known.
  bool anyBorrower(const StorageFacts &Facts,
                   llvm::function_ref<bool(const StorageFacts *)> Holds) const;
  /// \p Facts, and then the storage whose references may end up in it.
  std::vector<const StorageFacts *> withGivers(const StorageFacts &Facts) const;
  /// Whether the reference in \p Facts may be released through other storage,
  /// also before it is moved there.
  /// If it is never released itself, it is enough that the other has one of the
  /// flags \p Doubtful.
  bool mayHandOver(const StorageFacts &Facts,
                   StorageFacts::Flag Doubtful = StorageFacts::Blind) const;
};

/// Whether it is a field or a global that a smart pointer could stand for.
bool isLasting(const ValueDecl *D);

bool isTeardownName(StringRef Name);
bool isNamedLikeTeardown(const FunctionDecl &Function);

void noteStorage(const FunctionAnalysis &Function, SourceText &Source,
                 StorageTable &Table);

/// With \p WholeProject, no other file can release anything.
void judgeStorage(const StorageTable &Table, const std::string &Key,
                  bool WholeProject, std::vector<Finding> &Findings);

Finding rawOwnership(StringRef Name, const Position &Declared,
                     const std::string &Key);

} // namespace clang::tidy::d3d12

#endif
