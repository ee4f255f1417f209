// The user's code as instructions for a register machine. It holds no pointer
// into the AST, so the programs of many files can be linked and run as one.

#ifndef D3D12_TIDY_PROGRAM_PROGRAM_H
#define D3D12_TIDY_PROGRAM_PROGRAM_H

#include "checks/facts/Bitmask.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/xxhash.h"
#include <map>
#include <string>
#include <vector>

namespace clang::tidy::d3d12::vm {

LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();
using d3d12::hasAny;

/// The hash of a name, which is the same in every file. Zero is no name.
using Name = uint64_t;
inline Name hashOf(llvm::StringRef Text) {
  return Text.empty() ? 0 : llvm::xxh3_64bits(Text) >> 1;
}

using Register = uint16_t;
/// A function that returns a class builds it at ResultRegister. `this` is the
/// first argument, and a class that is passed by value is passed by address.
enum : Register { NoRegister, ResultRegister, FirstArgument };

enum class Op : uint8_t {
  Constant, ///< Dest = Number.
  Unknown,  ///< Dest = any value.
  Copy,     ///< Dest = A.
  Declare,  ///< Starts the life of local Index, in the scope at depth Number.
  Local,    ///< Dest = the address of local Index.
  Global,   ///< Dest = the address of the variable whose key is Number.
  Field,    ///< Dest = &A->Label.
  First,    ///< Dest = &(*A)[0].
  Advance,  ///< Dest = &A[B], in an array of Number if that is known.
  Load,     ///< Dest = *A.
  Store,    ///< *A = B.
  Zero,     ///< All of *A becomes zero.
  Compute,  ///< Dest = A Operator B, in Number bits.
  Compare,  ///< Dest = A Relation B.
  Assign,   ///< *A = *B, part by part.
  Allocate, ///< Dest = the address of a new block, or of an object placed at A.
  Become,   ///< *A is of the class Label.
  Delete,   ///< Destroys *A, of the class Label or one derived from it.
  Free,     ///< The same, but no destructor runs.
  Leave,    ///< Destroys the locals of the scopes at depth Number and deeper.
  Smart,    ///< A SmartStep on *A, which points to the class Label, if any.
  Count,    ///< Dest = the length of the sequence *A.
  Find,   ///< Dest = the first element from A to B whose field Label, or whose
          ///< own value, equals its first argument. B if there is none.
          ///< Any others are to be inserted then.
  Insert, ///< Dest = a new element of *A before the element B, or at its end.
  Erase,  ///< Destroys the elements from A to B of its argument, if any.
  Splice, ///< Moves the element B, of its second argument, before A in its
          ///< first.
  Jump,   ///< To Number.
  Branch, ///< To Number if A, else to Index. B is the loop that it may end.
  Loop,   ///< Starts the loop Dest.
  Repeat, ///< Back to Number, for another turn of the loop B.
  Done,   ///< The loop B, which counts nothing, has ended.
  Return, ///< With the value A.
  Throw,  ///< Goes on at the nearest Handler.
  Unwinding, ///< Dest = whether an exception is on its way.
  Stop,      ///< The path ends.
  Call,      ///< Of the function Label, or else of that whose key is A. A class
             ///< that it returns is built at B.
  Mention,   ///< The function Label is named, and may be called at any time.
  Api,       ///< An ApiStep on the object A, with the result at B as for Call.
  Gap,       ///< Code that is not followed, and may change the variable Label.
};

enum class Operator : uint8_t {
  Add,
  Sub,
  Mul,
  Div,
  Rem,
  And,
  Or,
  Xor,
  Shl,
  Shr
};
enum class Relation : uint8_t { Less, Equal };

enum class SmartStep : uint8_t {
  Expose, ///< Its address is about to be filled.
  Reset,
  Share,  ///< Takes B, with a new reference.
  Adopt,  ///< Takes B, with B's reference.
  Detach, ///< Into Dest.
};

/// Related steps are adjacent, and are tested for as ranges.
enum class ApiStep : uint8_t {
  Other,   ///< May keep what it is given.
  Inspect, ///< Keeps nothing.
  Enumerate,
  Clear,
  AddRef,
  Release,
  Query,
  MakeDevice,
  CheckRemoval,
  MakeHandle,
  OpenHandle,
  CloseHandle,
  FindFunction,
  Unload,
  /// Of a command list, which is how some engines find its allocator again.
  SetPrivate,
  GetPrivate,
  /// Of the D3D12 Memory Allocator. An allocation holds its resource, and the
  /// timeline takes the two for one object.
  MakeAllocation,
  AllocatedResource,
  MakeFence,
  MakeOpenList,
  MakeClosedList,
  MakeSwapChain,
  MakeView,
  MakeBufferView,
  CopyDescriptors,
  DescriptorSize,
  CpuHandle,
  GpuHandle,
  GpuAddress,
  BlobMemory,
  Map,
  Unmap,
  Record,
  RecordBundle,
  /// Records a command that writes to the argument Number.
  RecordCopy,
  OpenList,
  CloseList,
  ResetAllocator,
  Submit,
  Signal,
  QueueWait,
  HostSignal,
  Poll,
  RequestEvent,
  RequestEventForMany,
  WaitForOne,
  WaitForMany,
  WaitForAll,
  ResetEvent,
  RunCallbacks,
  Dispatch,
  GetBuffer,
  /// Makes an object that holds a reference to the first argument.
  Wrap,
  DescribeSwapChain,
  BufferIndex,
  SetLatency,
  Present,
  Resize,
};

enum class Trait : uint32_t {
  None = 0,
  Unsigned = 1 << 0, ///< Compute, Compare.
  /// Declare, Local: a parameter. Field: of one of the SDK's descriptions.
  /// Delete: of a class that holds no object, and has no virtual destructor.
  /// Advance: the object there is only used, by a call of the SDK. Call: all
  /// that is known is that it may happen, so it has no arguments. Gap: it only
  /// reads the variable.
  Borrows = 1 << 1,
  Internal = 1 << 2,    ///< Global: no other file can name it.
  Move = 1 << 3,        ///< Assign.
  OnFlag = 1 << 4,      ///< Load: of a local that may stand for a branch.
  ExitsIfTrue = 1 << 5, ///< Branch: which side ends the loop.
  MayCut = 1 << 6,      ///< Branch: it counts turns, and singles none out.
  InLoop = 1 << 7,      ///< Call, Become.
  Virtual = 1 << 8,     ///< Call: Number is the selector.
  /// Call: through a pointer or a std::function. Gap: it uses a library whose
  /// header is missing.
  Indirect = 1 << 9,
  Reaches = 1 << 10, ///< Call, Gap: what it is given may lead to a queue.
  Hinted = 1 << 11,  ///< Call, Gap: reads like a wait. Stop: an assertion.
  Text = 1 << 12,    ///< Call, Api, Gap: it is given a string.
  Status = 1 << 13,  ///< Call, Api: it returns an HRESULT.
  New =
      1 << 14, ///< Api: nobody else holds what it fills in. Allocate: by `new`.
  Vital = 1 << 15, ///< Api: it makes a queue, an allocator or the like.
  /// Store, Assign, Insert, Erase: of interface pointers. Call, Api: it is
  /// given some, and may keep them. Allocate: it has room for some.
  Holds = 1 << 16,
  /// Store, Assign, Smart: not of null, and not into a local. Api: it fills a
  /// raw pointer.
  Keeps = 1 << 17,
  /// Field, Global, Store: it is a pointer, or may lead to an object. Call,
  /// Api, Gap: it is given such a one.
  Pointer = 1 << 18,
  /// Call, Api: the code looks at its result. Erase: of one element, which the
  /// code has picked.
  Used = 1 << 19,
  /// Call, Api: it may take over the references that it is given. Smart: one
  /// comes from a raw pointer, or goes to one.
  Takes = 1 << 20,
  Memberwise = 1 << 21, ///< Assign: none of the user's code runs for it.
  Relocates = 1 << 22,  ///< Assign: the source is built in place of the target.
  /// Erase: other iterators keep their elements. Mention: where it goes is
  /// followed. Return: of a constant. Gap: it only uses a bystander. Api: it
  /// copies to the same place each time.
  Stable = 1 << 23,
  /// Allocate, Smart: of a COM object, which counts its own references.
  /// Return: of such a one. Store: the same, other than into one of the SDK's
  /// descriptions. Load: from a smart pointer to such a one.
  Counted = 1 << 24,
  /// Global, Allocate: it starts all zero, as far as the file shows.
  /// Smart: nothing takes what it detaches.
  Empty = 1 << 25,
  Dispatches = 1 << 26, ///< Branch: one of three or more cases of a `switch`.
  LLVM_MARK_AS_BITMASK_ENUM(Dispatches)
};

struct Argument {
  enum AccessKind : uint8_t {
    Reads,
    Writes,
    Fills,     ///< With an object and its reference.
    Explains,  ///< With a blob of messages or with null, also when it fails.
    Complains, ///< The same, but with null when it succeeds.
  };
  Register Value = NoRegister;
  AccessKind Access = Reads;
  /// The length of the array that it points to, if it is one.
  Register Length = NoRegister;
  /// The parameter is an interface pointer or a handle; or a constant array of
  /// interface pointers.
  bool IsObject = false, IsArray = false;
};

struct Spot {
  Name File = 0;
  uint32_t Offset = 0;
  /// One bit for each check that a NOLINT turns off here.
  uint32_t Silenced = 0;
  /// The SourceLocation, which is valid only during the parse.
  uint64_t Raw = 0;
};

struct Instruction {
  Op Kind = Op::Unknown;
  Register Dest = NoRegister, A = NoRegister, B = NoRegister;
  Name Label = 0;
  int64_t Number = 0;
  Trait Traits = Trait::None;
  /// The Operator, Relation, SmartStep or ApiStep.
  uint8_t Detail = 0;
  /// For Api, the register with the function that is called through, if any.
  uint32_t Index = 0;
  /// The class that a call is made on. For Field and Global, the key that tells
  /// it from its namesakes, unless it is only a part of what holds it.
  Name Class = 0;
  std::vector<Argument> Arguments;
  Spot At;

  bool has(Trait Wanted) const { return hasAny(Traits, Wanted); }
  bool is(ApiStep Step) const {
    return Kind == Op::Api && ApiStep(Detail) == Step;
  }
};

/// The `catch` clauses for the instructions from Begin to End. They are at
/// Target, in the scope at Depth.
struct Handler {
  uint32_t Begin = 0, End = 0, Target = 0, Depth = 0;
};

/// A variable that the reference solver has a warning about.
struct Warning {
  Name Label = 0;
  bool IsLeak = false;
};

struct Function {
  enum RoleKind : uint8_t {
    Plain,
    Constructor,
    Destructor,
    /// An assignment, or a constructor that copies or moves.
    Copier,
    /// In C's manner, it returns a new object of its Owner.
    Factory,
    Lambda,
    Main,
  };
  enum FormKind : uint8_t {
    Whole,
    /// Only its calls, since it has nothing to do with Direct3D itself.
    Outline,
    /// Only its calls, since it could not be translated. It may do anything.
    Opaque,
  };

  Name Key = 0, Spelling = 0;
  /// The class of `this`, or in C's manner that of the parameter OwnerAt.
  Name Owner = 0;
  uint8_t OwnerAt = 0;
  RoleKind Role = Plain;
  FormKind Form = Whole;
  bool IsPublic = true;
  /// The compiler or a library wrote it, so no warning points into it.
  bool IsImplicit = false;
  enum ResultKind : uint8_t { Nothing, Truth, Address, Other } Result = Nothing;
  /// A constructor that has another do its work first.
  bool Delegates = false;
  /// It has a `catch`, in any Form.
  bool Catches = false;
  /// It takes a window, a message and two more arguments.
  bool IsWindowProcedure = false;
  /// By its name, it deals with a device that is lost.
  bool Recovers = false;
  Register Registers = FirstArgument;
  Spot At;
  /// The offset of its end, in the file of At.
  uint32_t End = 0;
  std::vector<Instruction> Code;
  /// The innermost first.
  std::vector<Handler> Handlers;
  std::vector<Name> Parameters;
  /// The fields and globals that it may write, or all those of an Opaque one.
  std::vector<Name> Writes;
  std::vector<Warning> Reported;
};

struct Class {
  Name Key = 0, Spelling = 0;
  Spot At;
  /// The key of its destructor, if someone wrote one.
  Name Destructor = 0;
  bool InHeader = false, ReachesQueue = false;
  /// Other code can get at its queue or its fence.
  bool ShowsQueue = false;
  std::vector<Name> Bases;
  /// The classes of which it owns objects.
  std::vector<Name> Parts;
  /// The fields that other code can name.
  std::vector<Name> Open;
  /// Its fields of smart pointers, unless another field may wait as it goes.
  std::vector<Name> Smart;
  /// The keys of its public methods.
  std::vector<Name> Methods;
  /// The keys of its virtual methods, by selector.
  std::map<Name, Name> Virtuals;
};

/// One translation unit.
struct Program {
  std::vector<Function> Functions;
  std::vector<Class> Classes;
  /// Of the files, and of the names that a message may need.
  std::map<Name, std::string> Spellings;
  /// The fields and globals that have a warning already, by their keys.
  std::vector<Warning> Reported;
  /// One bit for each check that is off.
  uint32_t Disabled = 0;
};

/// Where the instruction \p I at \p Index may lead, leaving aside that Repeat
/// leads back before it leads on.
llvm::SmallVector<size_t, 2> successors(const Instruction &I, size_t Index);

/// One line for each instruction.
std::string dump(const Function &Body, const Program &Unit);

} // namespace clang::tidy::d3d12::vm

#endif
