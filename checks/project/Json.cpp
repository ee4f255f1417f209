// Every struct is an array of its members, which members() lists once for both
// directions.

#include "checks/project/Json.h"
#include "checks/project/Project.h"
#include "llvm/Support/ConvertUTF.h"

namespace clang::tidy::d3d12 {

using llvm::json::Array;
using llvm::json::Value;

// Each byte is written as the code point of the same number.
std::string escapeBytes(StringRef Bytes) {
  std::string Text;
  llvm::convertUTF16ToUTF8String(SmallVector<llvm::UTF16, 128>(Bytes.bytes()),
                                 Text);
  return Text;
}

static std::string unescapeBytes(StringRef Text) {
  SmallVector<llvm::UTF16, 128> Points;
  llvm::convertUTF8ToUTF16String(Text, Points);
  return {Points.begin(), Points.end()};
}

static auto members(Position &X) { return std::tie(X.File, X.Offset); }
static auto members(Note &X) { return std::tie(X.Where, X.Text); }
static auto members(Edit &X) { return std::tie(X.Begin, X.Length, X.Text); }
static auto members(Plan::Pairing &X) {
  return std::tie(X.Giver, X.GiverUse, X.OwnUse, X.Instead);
}
static auto members(Plan &X) {
  return std::tie(X.Uses, X.Refusal, X.Pairings, X.Vacancies, X.Danglers);
}
static auto members(StorageFacts &X) {
  return std::tie(X.Name, X.Owner, X.OpenClass, X.Flags, X.Declared, X.Filled,
                  X.Released, X.ReleasedByAlias, X.Nulled, X.Dropped,
                  X.FilledAndShown, X.Routes, X.FilledUnsure, X.Givers,
                  X.GivenTo, X.ViewOf, X.BorrowsFrom, X.LendsTo, X.TakesFrom,
                  X.ReadFrom, X.OverwrittenBy);
}
static auto members(OwnerFacts &X) {
  return std::tie(X.Teardowns, X.Candidates, X.Incomplete);
}
static auto members(SharedRewrite &X) {
  return std::tie(X.Keys, X.Names, X.Changes, X.Includes);
}
static auto members(Silence &X) { return std::tie(X.Where, X.Checks); }
static auto members(Layout &X) {
  return std::tie(X.Break, X.Level, X.BracesOnOwnLine, X.IsTerse);
}
static auto members(TeardownNotes::Member &X) {
  return std::tie(X.Owner, X.Spelling, X.Refusal, X.Spent, X.StartsNull,
                  X.IsArray, X.IsOpen, X.MayBeCarved, X.MayDangle, X.Overwrites,
                  X.Refills, X.LosesOwn, X.NoHandle, X.HasOpenFiller,
                  X.BranchEnd, X.Fillers, X.Occasions, X.Destructor,
                  X.AfterDestructor);
}
static auto members(TeardownNotes::Slot &X) {
  return std::tie(X.Owner, X.Function, X.Sibling, X.InDestructor, X.InClass,
                  X.AlwaysRuns, X.FreesOwner, X.IsUnderComment, X.IsTight,
                  X.Loops, X.Style, X.Object, X.CheckedRelease, X.Nulling,
                  X.Hiding);
}
static auto members(Orders::Step &X) {
  return std::tie(X.Name, X.Object, X.IsApart, X.MayFill, X.End, X.LoopBegin,
                  X.LoopEnd, X.BranchEnd, X.Guard);
}
static auto members(TeardownNotes &X) {
  return std::tie(X.Members, X.Slots, X.Order.Bodies);
}
static auto members(UnitFacts &X) {
  return std::tie(X.Table.Storage, X.Table.Owners, X.Table.OwnerCalls,
                  X.Rewrites, X.Silences, X.Teardowns, X.Mended);
}
static auto members(CoveredFunction &X) {
  return std::tie(X.Name, X.Cause, X.Offset, X.End, X.HasGap);
}
static auto members(Doubts &X) {
  return std::tie(X.MayTake, X.Unknown, X.MayNotReturn, X.MayUnload);
}
static auto members(Appraisal &X) { return std::tie(X.Does, X.Topic); }
static auto members(FileReport &X) {
  return std::tie(X.Defined, X.Doubted, X.Asked, X.Storage, X.Unread,
                  X.UnreadOutside, X.Functions, X.Program, X.Appraised);
}
static auto members(vm::Spot &X) {
  return std::tie(X.File, X.Offset, X.Silenced);
}
static auto members(vm::Argument &X) {
  return std::tie(X.Value, X.Access, X.Length, X.IsObject, X.IsArray);
}
static auto members(vm::Instruction &X) {
  return std::tie(X.Kind, X.Dest, X.A, X.B, X.Label, X.Number, X.Traits,
                  X.Detail, X.Index, X.Class, X.Arguments, X.At);
}
static auto members(vm::Handler &X) {
  return std::tie(X.Begin, X.End, X.Target, X.Depth);
}
static auto members(vm::Warning &X) { return std::tie(X.Label, X.IsLeak); }
static auto members(vm::Function &X) {
  return std::tie(X.Key, X.Spelling, X.Owner, X.OwnerAt, X.Role, X.Form,
                  X.IsPublic, X.IsImplicit, X.Result, X.Delegates, X.Catches,
                  X.IsWindowProcedure, X.Recovers, X.Registers, X.At, X.End,
                  X.Code, X.Handlers, X.Parameters, X.Writes, X.Reported);
}
static auto members(vm::Class &X) {
  return std::tie(X.Key, X.Spelling, X.At, X.Destructor, X.InHeader,
                  X.ReachesQueue, X.ShowsQueue, X.Bases, X.Parts, X.Open,
                  X.Smart, X.Methods, X.Virtuals);
}
static auto members(vm::Program &X) {
  return std::tie(X.Functions, X.Classes, X.Spellings, X.Reported, X.Disabled);
}
static auto members(Step &X) { return std::tie(X.Kind, X.Number); }
static auto members(PortPath &X) {
  return std::tie(X.Root, X.Index, X.Steps, X.FieldNames);
}
static auto members(Effect &X) {
  return std::tie(X.Before, X.After, X.Uses, X.Flags, X.Source);
}
static auto members(Port &X) {
  return std::tie(X.Path, X.ByValue, X.MayDangle, X.On[0], X.On[1], X.On[2],
                  X.On[3]);
}
static auto members(Contract::Guard &X) {
  return std::tie(X.Index, X.Allows[0], X.Allows[1], X.Allows[2]);
}
static auto members(Contract &X) {
  return std::tie(X.Outcomes, X.Ports, X.Guards, X.Gpu[0], X.Gpu[1], X.Gpu[2],
                  X.Gpu[3], X.HasGap, X.Writes, X.Reaches, X.Imported);
}
template <typename A, typename B> static auto members(std::pair<A, B> &X) {
  return std::tie(X.first, X.second);
}

template <typename T> using Iterator = decltype(std::declval<T>().begin());
template <typename T> using Engaged = decltype(std::declval<T>().has_value());
template <typename T> struct Assignable {
  static T blank() { return {}; }
};
template <> struct Assignable<Value> {
  static Value blank() { return nullptr; }
};
template <typename A, typename B> struct Assignable<std::pair<const A, B>> {
  static std::pair<A, B> blank() { return {A(), Assignable<B>::blank()}; }
};

template <typename T> static Value write(const T &X) {
  Array Items;
  if constexpr (std::is_same_v<T, Value>) {
    return X;
  } else if constexpr (std::is_same_v<T, std::string>) {
    return escapeBytes(X);
  } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
    return int64_t(X);
  } else if constexpr (llvm::is_detected<Iterator, T>::value) {
    // To grow, an array copies its items whole.
    Items.reserve(std::size(X));
    for (const auto &Item : X)
      Items.push_back(write(Item));
  } else if constexpr (llvm::is_detected<Engaged, T>::value) {
    if (X)
      Items.push_back(write(*X));
  } else {
    Items.reserve(std::tuple_size_v<decltype(members(const_cast<T &>(X)))>);
    std::apply([&](auto &...Member) { (Items.push_back(write(Member)), ...); },
               members(const_cast<T &>(X)));
  }
  return Value(std::move(Items));
}

template <typename T> static bool read(const Value &From, T &X) {
  const Array *Items = From.getAsArray();
  if constexpr (std::is_same_v<T, Value>) {
    X = From;
    return true;
  } else if constexpr (std::is_same_v<T, std::string>) {
    X = unescapeBytes(From.getAsString().value_or(""));
    return From.getAsString().has_value();
  } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
    X = T(From.getAsInteger().value_or(0));
    return From.getAsInteger().has_value();
  } else if constexpr (llvm::is_detected<Iterator, T>::value) {
    return Items && llvm::all_of(*Items, [&](const Value &Each) {
             auto Item = Assignable<typename T::value_type>::blank();
             const bool Valid = read(Each, Item);
             X.insert(X.end(), std::move(Item));
             return Valid;
           });
  } else if constexpr (llvm::is_detected<Engaged, T>::value) {
    return Items && (Items->empty() || read(Items->front(), X.emplace()));
  } else {
    size_t Index = 0;
    return Items && Items->size() == std::tuple_size_v<decltype(members(X))> &&
           std::apply(
               [&](auto &...Member) {
                 return (read((*Items)[Index++], Member) && ...);
               },
               members(X));
  }
}

Value toJSON(const FileReport &Report) { return write(Report); }

bool fromJSON(const Value &From, FileReport &Report, llvm::json::Path) {
  return read(From, Report);
}

Value toJson(const Doubts &Each) { return write(Each); }

Value toJson(const UnitFacts &Facts) { return write(Facts); }

std::optional<UnitFacts> unitFromJson(const Value &From) {
  UnitFacts Facts;
  return read(From, Facts) ? std::optional(std::move(Facts)) : std::nullopt;
}

Value toJson(const Contract &Known) { return write(Known); }

std::optional<Contract> contractFromJson(const Value &From) {
  Contract Known;
  return read(From, Known) ? std::optional(std::move(Known)) : std::nullopt;
}

} // namespace clang::tidy::d3d12
