// The property functions, as in "$([MSBuild]::Add(1, 2))".

#include "tools/audit/msbuild/Functions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"
#include <cmath>
#include <functional>

namespace clang::tidy::d3d12::audit::msbuild {

namespace {

using Result = std::optional<Value>;

/// A call whose number of arguments is right.
struct Args : Call {
  StringRef operator[](size_t I) const {
    return I < Arguments.size() ? StringRef(Arguments[I]) : "";
  }
  size_t size() const { return Arguments.size(); }
  std::string path(size_t I) const {
    return fullPath((*this)[I], ProjectFolder);
  }
  /// The first two, in lower case if the last asks to ignore case.
  std::pair<std::string, std::string> compared() const {
    if ((*this)[size() - 1].ends_with("IgnoreCase"))
      return {(*this)[0].lower(), (*this)[1].lower()};
    return {Arguments[0], Arguments[1]};
  }
};

struct Function {
  StringRef Name;
  unsigned Fewest, Most;
  Result (*Run)(const Args &);
};

} // namespace

static Result text(const Twine &Text) { return Value::text(Text); }
static Result truth(bool Is) { return text(Is ? "True" : "False"); }

static Result position(size_t At) {
  return text(At == StringRef::npos ? "-1" : std::to_string(At));
}

static Result substring(const Args &A) {
  size_t Start = 0, Length = 0;
  if (A[1].getAsInteger(10, Start) || Start > A[0].size())
    return std::nullopt;
  if (A.size() == 2)
    return text(A[0].substr(Start));
  if (A[2].getAsInteger(10, Length) || Length > A[0].size() - Start)
    return std::nullopt;
  return text(A[0].substr(Start, Length));
}

static Result indexOf(const Args &A) {
  size_t From = 0;
  if (A.size() > 2 && !A[2].contains("StringComparison") &&
      A[2].getAsInteger(10, From))
    return std::nullopt;
  auto [Text, Wanted] = A.compared();
  return position(StringRef(Text).find(Wanted, From));
}

/// Stops at a length that the caller will reject.
static std::string replaceAll(StringRef Text, StringRef Old, StringRef New) {
  std::string Replaced;
  for (size_t At; Replaced.size() <= MaxValueBytes &&
                  (At = Text.find(Old)) != StringRef::npos;) {
    (Replaced += Text.take_front(At)) += New;
    Text = Text.substr(At + Old.size());
  }
  return Replaced += Text;
}

static Result format(const Args &A) {
  std::string Text = A[0].str();
  for (size_t I = 1; I < A.size(); ++I)
    Text = replaceAll(Text, "{" + std::to_string(I - 1) + "}", A[I]);
  return text(Text);
}

/// The characters that Trim and Split are given, or else white space.
static std::string characters(const Args &A) {
  return A.size() == 1 ? " \t\r\n"
                       : llvm::join(llvm::drop_begin(A.Arguments), "");
}

static Result split(const Args &A) {
  Value Array{Value::Kind::Array, {""}};
  std::string Separators = characters(A);
  for (char C : A[0]) {
    if (StringRef(Separators).contains(C))
      Array.Parts.emplace_back();
    else
      Array.Parts.back() += C;
  }
  return Array;
}

static std::string combine(const Args &A) {
  std::string Path;
  for (const std::string &Part : A.Arguments)
    if (!Part.empty())
      Path = isRooted(Part) ? Part : withSlash(Path).append(Part);
  return Path;
}

static Result normalize(const Args &A) {
  std::string Path = combine(A), Full = fullPath(Path, A.ProjectFolder);
  return text(endsWithSlash(Path) ? withSlash(Full) : Full);
}

static Result makeRelative(const Args &A) {
  std::string Base = A.path(0), Path = fullPath(A[1], Base), Up;
  if (!A.C.spend(Base.size() * llvm::count(Base, '/')))
    return std::nullopt;
  if (endsWithSlash(A[1]))
    Path = withSlash(Path);
  for (StringRef From = Base; !From.empty(); From = folderOf(From)) {
    if (StringRef Rest = Path; Rest.consume_front_insensitive(withSlash(From)))
      return text(Up.empty() && Rest.empty() ? "." : Up + Rest.str());
    Up += "../";
  }
  return text(Path);
}

static Result pathOfFileAbove(const Args &A) {
  std::string Folder = A.C.folderAbove(
      A.size() == 2 ? A.path(1) : folderOf(A.C.Current.File->Path).str(), A[0]);
  return text(Folder.empty() ? "" : fullPath(A[0], Folder));
}

static Result readAllText(const Args &A) {
  if (!A.C.isFile(A.path(0)))
    return std::nullopt;
  return text(A.C.read(A.path(0)).value_or(""));
}

template <typename Operation> static Result arithmetic(const Args &A) {
  std::optional<double> Left = toNumber(A[0]), Right = toNumber(A[1]);
  if (!Left || !Right)
    return std::nullopt;
  double Number = Operation()(*Left, *Right);
  if (!(std::abs(Number) < 1e15))
    return std::nullopt;
  if (!A[0].contains('.') && !A[1].contains('.'))
    return text(Twine(static_cast<int64_t>(Number)));
  std::string Digits = llvm::formatv("{0:f9}", Number);
  return text(StringRef(Digits).rtrim('0').rtrim('.'));
}

template <typename Operation> static Result integers(const Args &A) {
  int Left = 0, Right = 0;
  if (A[0].getAsInteger(10, Left) || A[1].getAsInteger(10, Right) ||
      (Right == 0 && std::is_same_v<Operation, std::modulus<int64_t>>))
    return std::nullopt;
  return text(Twine(Operation()(Left, Right)));
}

template <typename Comparison> static Result versions(const Args &A) {
  auto Bare = [](StringRef Version) {
    return Version.trim().ltrim("vV").split('-').first.split('+').first;
  };
  std::optional<int> Order = compareVersions(Bare(A[0]), Bare(A[1]));
  return Order ? truth(Comparison()(*Order, 0)) : std::nullopt;
}

template <size_t Index> static Result versionPart(const Args &A) {
  SmallVector<StringRef> Parts;
  A[0].trim().split(Parts, '.');
  if (!compareVersions(A[0], A[0]))
    return std::nullopt;
  return text(Index < Parts.size() ? Parts[Index] : "-1");
}

/// The POSIX form of one of .NET's regular expressions, if it is a simple one.
static std::optional<std::string> posixPattern(StringRef Pattern) {
  static constexpr std::pair<char, StringRef> Classes[] = {
      {'d', "0-9"}, {'s', "[:space:]"}, {'w', "A-Za-z0-9_"}};
  // LLVM unrolls counted repetition, so nesting it takes exponential memory.
  if (Pattern.size() > 200 || Pattern.contains("){") || Pattern.contains("}{"))
    return std::nullopt;
  std::string Posix;
  bool InSet = false;
  for (size_t I = 0; I < Pattern.size(); ++I) {
    char C = Pattern[I];
    if (C != '\\' || ++I == Pattern.size()) {
      InSet = C == '[' || (InSet && C != ']');
      Posix += C;
      continue;
    }
    C = Pattern[I];
    const auto *Class =
        llvm::find_if(Classes, [&](auto Entry) { return Entry.first == C; });
    if (Class != std::end(Classes))
      Posix += InSet ? Class->second.str() : ("[" + Class->second + "]").str();
    else if (llvm::isAlnum(C) || (InSet && StringRef("]-^").contains(C)))
      return std::nullopt;
    else
      Posix += InSet ? std::string{C} : std::string{'\\', C};
  }
  return Posix;
}

template <bool AsTruth> static Result match(const Args &A) {
  std::optional<std::string> Pattern = posixPattern(A[1]);
  if (!Pattern || !A.C.spend(A[0].size() * Pattern->size()))
    return std::nullopt;
  llvm::Regex Compiled(*Pattern);
  if (!Compiled.isValid())
    return std::nullopt;
  SmallVector<StringRef> Groups;
  bool Found = Compiled.match(A[0], &Groups);
  return AsTruth ? truth(Found) : text(Found ? Groups[0] : "");
}

static Result equals(const Args &A) {
  auto [Left, Right] = A.compared();
  return truth(Left == Right);
}

static Result same(const Args &A) { return text(A[0]); }
static Result lower(const Args &A) { return text(A[0].lower()); }
static Result upper(const Args &A) { return text(A[0].upper()); }

static constexpr unsigned Many = 64;

static constexpr Function Functions[] = {
    {"Contains", 2, 3,
     [](const Args &A) {
       auto [Text, Part] = A.compared();
       return truth(StringRef(Text).contains(Part));
     }},
    {"EndsWith", 2, 3,
     [](const Args &A) {
       auto [Text, Part] = A.compared();
       return truth(StringRef(Text).ends_with(Part));
     }},
    {"StartsWith", 2, 3,
     [](const Args &A) {
       auto [Text, Part] = A.compared();
       return truth(StringRef(Text).starts_with(Part));
     }},
    {"Equals", 2, 3, equals},
    {"IndexOf", 2, 4, indexOf},
    {"LastIndexOf", 2, 2,
     [](const Args &A) { return position(A[0].rfind(A[1])); }},
    {"Length", 1, 1, [](const Args &A) { return position(A[0].size()); }},
    {"Replace", 3, 3,
     [](const Args &A) {
       return A[1].empty() ? std::nullopt : text(replaceAll(A[0], A[1], A[2]));
     }},
    {"Split", 1, Many, split},
    {"Substring", 2, 3, substring},
    {"ToLower", 1, 1, lower},
    {"ToLowerInvariant", 1, 1, lower},
    {"ToString", 1, 1, same},
    {"ToUpper", 1, 1, upper},
    {"ToUpperInvariant", 1, 1, upper},
    {"Trim", 1, Many,
     [](const Args &A) { return text(A[0].trim(characters(A))); }},
    {"TrimEnd", 1, Many,
     [](const Args &A) { return text(A[0].rtrim(characters(A))); }},
    {"TrimStart", 1, Many,
     [](const Args &A) { return text(A[0].ltrim(characters(A))); }},

    {"System.String::Concat", 1, Many,
     [](const Args &A) { return text(llvm::join(A.Arguments, "")); }},
    {"System.String::Copy", 1, 1, same},
    {"System.String::Equals", 2, 3, equals},
    {"System.String::Format", 1, Many, format},
    {"System.String::IsNullOrEmpty", 0, 1,
     [](const Args &A) { return truth(A[0].empty()); }},
    {"System.String::IsNullOrWhiteSpace", 0, 1,
     [](const Args &A) { return truth(A[0].trim().empty()); }},
    {"System.String::new", 1, 1, same},

    {"System.Text.RegularExpressions.Regex::IsMatch", 2, 2, match<true>},
    {"System.Text.RegularExpressions.Regex::Match", 2, 2, match<false>},
    {"Value", 1, 1, same},

    {"System.Version::Parse", 1, 1, same},
    {"Major", 1, 1, versionPart<0>},
    {"Minor", 1, 1, versionPart<1>},
    {"Build", 1, 1, versionPart<2>},
    {"Revision", 1, 1, versionPart<3>},

    {"System.IO.Directory::Exists", 1, 1,
     [](const Args &A) {
       return truth(!A[0].empty() && A.C.isFolder(A.path(0)));
     }},
    {"System.IO.File::Exists", 1, 1,
     [](const Args &A) { return truth(A.C.isFile(A.path(0))); }},
    {"System.IO.File::ReadAllText", 1, 1, readAllText},
    {"System.IO.Path::Combine", 1, Many,
     [](const Args &A) { return text(combine(A)); }},
    {"System.IO.Path::DirectorySeparatorChar", 0, 0,
     [](const Args &) { return text("/"); }},
    {"System.IO.Path::GetDirectoryName", 1, 1,
     [](const Args &A) { return text(folderOf(A[0])); }},
    {"System.IO.Path::GetExtension", 1, 1,
     [](const Args &A) { return text(extensionOf(A[0])); }},
    {"System.IO.Path::GetFileName", 1, 1,
     [](const Args &A) { return text(fileNameOf(A[0])); }},
    {"System.IO.Path::GetFileNameWithoutExtension", 1, 1,
     [](const Args &A) { return text(stemOf(A[0])); }},
    {"System.IO.Path::GetFullPath", 1, 1, normalize},
    {"System.IO.Path::IsPathRooted", 1, 1,
     [](const Args &A) { return truth(isRooted(A[0])); }},

    {"MSBuild::Add", 2, 2, arithmetic<std::plus<>>},
    {"MSBuild::Subtract", 2, 2, arithmetic<std::minus<>>},
    {"MSBuild::Multiply", 2, 2, arithmetic<std::multiplies<>>},
    {"MSBuild::Divide", 2, 2, arithmetic<std::divides<>>},
    {"MSBuild::Modulo", 2, 2, integers<std::modulus<int64_t>>},
    {"MSBuild::BitwiseAnd", 2, 2, integers<std::bit_and<>>},
    {"MSBuild::BitwiseOr", 2, 2, integers<std::bit_or<>>},
    {"MSBuild::VersionEquals", 2, 2, versions<std::equal_to<>>},
    {"MSBuild::VersionNotEquals", 2, 2, versions<std::not_equal_to<>>},
    {"MSBuild::VersionGreaterThan", 2, 2, versions<std::greater<>>},
    {"MSBuild::VersionGreaterThanOrEquals", 2, 2,
     versions<std::greater_equal<>>},
    {"MSBuild::VersionLessThan", 2, 2, versions<std::less<>>},
    {"MSBuild::VersionLessThanOrEquals", 2, 2, versions<std::less_equal<>>},
    {"MSBuild::EnsureTrailingSlash", 1, 1,
     [](const Args &A) { return text(withSlash(A[0])); }},
    {"MSBuild::Escape", 1, 1, same},
    {"MSBuild::Unescape", 1, 1,
     [](const Args &A) { return Result({Value::Kind::Escaped, A.Arguments}); }},
    {"MSBuild::GetDirectoryNameOfFileAbove", 2, 2,
     [](const Args &A) { return text(A.C.folderAbove(A.path(0), A[1])); }},
    {"MSBuild::GetPathOfFileAbove", 1, 2, pathOfFileAbove},
    {"MSBuild::IsOSPlatform", 1, 1,
     [](const Args &A) { return truth(A[0].equals_insensitive("Windows")); }},
    {"MSBuild::IsOSUnixLike", 0, 0, [](const Args &) { return truth(false); }},
    {"MSBuild::MakeRelative", 2, 2, makeRelative},
    {"MSBuild::NormalizeDirectory", 1, Many,
     [](const Args &A) {
       return text(withSlash(fullPath(combine(A), A.ProjectFolder)));
     }},
    {"MSBuild::NormalizePath", 1, Many, normalize},
    {"MSBuild::ValueOrDefault", 2, 2,
     [](const Args &A) { return text(A[0].empty() ? A[1] : A[0]); }},
};

std::optional<Value> callFunction(StringRef Name, const Call &With) {
  size_t Count = With.Arguments.size();
  for (const Function &F : Functions)
    if (Name.equals_insensitive(F.Name) && Count >= F.Fewest && Count <= F.Most)
      return F.Run({With});
  return std::nullopt;
}

} // namespace clang::tidy::d3d12::audit::msbuild
