// MSBuild's strings: escapes, lists and paths.

#include "tools/audit/msbuild/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/VersionTuple.h"

namespace clang::tidy::d3d12::audit::msbuild {

namespace path = llvm::sys::path;

static constexpr path::Style Windows = path::Style::windows_slash;

const std::string *Table::find(StringRef Name) const {
  auto Found = Values.find(Name.lower());
  return Found == Values.end() ? nullptr : &Found->second;
}

void Table::set(StringRef Name, std::string Escaped) {
  Values[Name.lower()] = std::move(Escaped);
}

void Table::merge(const Table &Other) {
  for (const auto &Entry : Other.Values)
    Values[Entry.first()] = Entry.second;
}

size_t Table::bytes() const {
  size_t Sum = 0;
  for (const auto &Entry : Values)
    Sum += sizeof(Entry) + Entry.first().size() + Entry.second.size();
  return Sum;
}

std::string escape(StringRef Text) {
  std::string Result;
  for (char C : Text) {
    if (StringRef("%*?@$();'").contains(C))
      Result += '%' + llvm::utohexstr(C, /*LowerCase=*/true);
    else
      Result += C;
  }
  return Result;
}

std::string unescape(StringRef Text) {
  std::string Result;
  for (size_t At; (At = Text.find('%')) != StringRef::npos;) {
    Result += Text.take_front(At);
    uint8_t Byte = '%';
    bool IsEscape =
        At + 2 < Text.size() &&
        llvm::tryGetHexFromNibbles(Text[At + 1], Text[At + 2], Byte);
    Result += static_cast<char>(Byte);
    Text = Text.drop_front(At + (IsEscape ? 3 : 1));
  }
  return Result += Text;
}

SmallVector<StringRef> splitList(StringRef Text) {
  SmallVector<StringRef> Entries;
  while (!Text.empty()) {
    size_t End = Text.find(';');
    // A transform, as in "@(A->'%(B);%(C)')", is one entry.
    if (Text.ltrim().starts_with("@("))
      End = Text.find(';', closingParenthesis(Text, Text.find('(')));
    if (StringRef Entry = Text.take_front(End).trim(); !Entry.empty())
      Entries.push_back(Entry);
    Text = Text.substr(End).substr(1);
  }
  return Entries;
}

std::vector<std::string> splitCommand(StringRef Line) {
  llvm::BumpPtrAllocator Allocator;
  llvm::StringSaver Saver(Allocator);
  SmallVector<const char *> Words;
  llvm::cl::TokenizeWindowsCommandLine(Line, Saver, Words);
  return {Words.begin(), Words.end()};
}

std::optional<StringRef> takeFlag(ArrayRef<std::string> Words, size_t &At,
                                  StringRef Flag) {
  StringRef Word = Words[At];
  if (!(Word.consume_front("/") || Word.consume_front("-")) ||
      !Word.consume_front(Flag))
    return std::nullopt;
  return Word.empty() && At + 1 < Words.size() ? StringRef(Words[++At]) : Word;
}

size_t closingParenthesis(StringRef Text, size_t Open) {
  size_t Depth = 0;
  for (size_t I = Open; I < Text.size(); ++I) {
    if (StringRef("'\"`").contains(Text[I])) {
      I = Text.find(Text[I], I + 1);
      if (I == StringRef::npos)
        break;
    } else if (Text[I] == '(') {
      ++Depth;
    } else if (Text[I] == ')' && --Depth == 0) {
      return I;
    }
  }
  return StringRef::npos;
}

size_t closingQuote(StringRef Text, size_t Open) {
  for (size_t I = Open + 1; I < Text.size(); ++I) {
    if (Text[I] == Text[Open])
      return I;
    if (Text[I] == '(' && (Text[I - 1] == '$' || Text[I - 1] == '@')) {
      I = closingParenthesis(Text, I);
      if (I == StringRef::npos)
        break;
    }
  }
  return StringRef::npos;
}

StringRef leadingName(StringRef Text) {
  StringRef Name = Text.take_while(
      [](char C) { return llvm::isAlnum(C) || C == '_' || C == '-'; });
  bool BeforeArrow =
      Name.ends_with("-") && Text.substr(Name.size()).starts_with(">");
  return Name.drop_back(BeforeArrow);
}

std::optional<bool> toBool(StringRef Text) {
  static constexpr std::pair<StringRef, bool> Words[] = {
      {"true", true},   {"on", true},   {"yes", true},
      {"false", false}, {"off", false}, {"no", false}};
  Text = Text.trim();
  bool Negated = Text.consume_front("!");
  for (auto [Word, Value] : Words)
    if (Text.equals_insensitive(Word))
      return Value != Negated;
  return std::nullopt;
}

std::optional<double> toNumber(StringRef Text) {
  Text = Text.trim();
  if (uint32_t Hex = 0; Text.consume_front_insensitive("0x"))
    return Text.getAsInteger(16, Hex) ? std::nullopt
                                      : std::optional<double>(Hex);
  double Number = 0;
  if (Text.find_first_not_of("+-.0123456789") != StringRef::npos ||
      Text.getAsDouble(Number))
    return std::nullopt;
  return Number;
}

std::optional<int> compareVersions(StringRef A, StringRef B) {
  llvm::VersionTuple Left, Right;
  if (Left.tryParse(A.trim()) || Right.tryParse(B.trim()))
    return std::nullopt;
  return Left < Right ? -1 : Left > Right;
}

std::string quote(StringRef Text) {
  constexpr size_t Longest = 200;
  Text = Text.trim();
  StringRef Shown = Text.take_front(Longest).take_until(
      [](char C) { return C == '\n' || C == '\r'; });
  return "'" + readable(Shown) + (Shown.size() < Text.size() ? "...'" : "'");
}

bool isRooted(StringRef Path) { return path::has_root_path(Path, Windows); }

bool endsWithSlash(StringRef Path) {
  return Path.ends_with("/") || Path.ends_with("\\");
}

std::string withSlash(StringRef Folder) {
  return Folder.str() + (Folder.empty() || endsWithSlash(Folder) ? "" : "/");
}

StringRef folderOf(StringRef Path) { return path::parent_path(Path, Windows); }

StringRef fileNameOf(StringRef Path) {
  return Path.substr(Path.find_last_of("/\\") + 1);
}

StringRef stemOf(StringRef Path) { return fileNameOf(Path).rsplit('.').first; }

StringRef extensionOf(StringRef Path) {
  return fileNameOf(Path).substr(stemOf(Path).size());
}

std::string fullPath(StringRef Path, StringRef Folder) {
  SmallString<256> Result(path::convert_to_slash(
      (isRooted(Path) ? "" : withSlash(Folder)) + Path.str(), Windows));
  path::remove_dots(Result, /*remove_dot_dot=*/true, Windows);
  return std::string(Result);
}

} // namespace clang::tidy::d3d12::audit::msbuild
