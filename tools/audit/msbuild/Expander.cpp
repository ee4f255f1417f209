// Fills in "%(Metadata)", "$(Property)" and "@(Items)".

#include "tools/audit/msbuild/Expander.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::d3d12::audit::msbuild {

bool Expander::fits(size_t Bytes) {
  if (Bytes > MaxValueBytes)
    C.fail("a value grows beyond the limit of " +
           Twine(MaxValueBytes / Megabyte) + " MB");
  return !C.failed();
}

std::string Expander::expand(StringRef Text, const Scope &In) {
  auto Lookup = [&](StringRef Name) -> std::optional<std::string> {
    if (In.Subject)
      return In.List->escaped(*In.Subject, Name);
    if (isWellKnown(Name))
      return std::nullopt;
    const std::string *Value = In.List->Definition.find(Name);
    return Value ? *Value : "";
  };
  std::string Result;
  // The metadata in a transform are those of the transformed items.
  while (In.List && !Text.empty() && fits(Result.size())) {
    size_t Start = Text.find("@(");
    Result += replaceMetadata(Text.take_front(Start), MaxValueBytes, Lookup);
    Text = Text.substr(Start);
    size_t End = closingParenthesis(Text, 1);
    Result += Text.take_front(End);
    Text = Text.substr(End);
  }
  Result = replace(Result += Text, "$(", &Expander::expandProperty);
  return In.SeesItems ? replace(Result, "@(", &Expander::expandItems) : Result;
}

std::string Expander::replace(StringRef Text, StringRef Opening,
                              Replacer With) {
  std::string Result;
  C.spend(Text.size());
  while (fits(Result.size())) {
    size_t Start = Text.find(Opening);
    if (Start == StringRef::npos)
      break;
    size_t End = closingParenthesis(Text, Start + 1);
    if (End == StringRef::npos)
      break;
    Result += Text.take_front(Start);
    Result += (this->*With)(Text.slice(Start, End + 1));
    Text = Text.substr(End + 1);
  }
  return C.spend(Result.size()) && fits(Result.size() + Text.size())
             ? Result += Text
             : "";
}

static std::optional<std::string> thisFileProperty(StringRef Name,
                                                   StringRef File) {
  if (!Name.consume_front_insensitive("MSBuildThisFile"))
    return std::nullopt;
  std::string Folder = withSlash(folderOf(File));
  const std::pair<StringRef, StringRef> Values[] = {
      {"", fileNameOf(File)},
      {"Directory", Folder},
      {"DirectoryNoRoot", StringRef(Folder).split('/').second},
      {"Extension", extensionOf(File)},
      {"FullPath", File},
      {"Name", stemOf(File)}};
  for (auto [Suffix, Value] : Values)
    if (Name.equals_insensitive(Suffix))
      return escape(Value);
  return std::nullopt;
}

std::optional<std::string> Expander::property(StringRef Name) {
  if (auto Reserved = thisFileProperty(Name, C.Current.File->Path))
    return Reserved;
  if (const std::string *Value = Project.Properties.find(Name))
    return *Value;
  std::optional<std::string> Folder = C.environmentFolder(Name);
  return Folder ? std::optional(escape(*Folder)) : std::nullopt;
}

std::string Expander::expandProperty(StringRef Reference) {
  StringRef Body = Reference.drop_front(2).drop_back().trim();
  if (leadingName(Body) == Body)
    return property(Body).value_or("");
  Context::Level Nested(C, "property functions");
  std::optional<Value> Result = C.failed() ? std::nullopt : evaluateChain(Body);
  if (!Result) {
    C.note("cannot evaluate " + quote(Reference) + ", which is taken as empty");
    return "";
  }
  if (Result->Is != Value::Kind::Escaped)
    for (std::string &Part : Result->Parts)
      Part = escape(Part);
  return llvm::join(Result->Parts, ";");
}

/// A property or a static function, and the members that follow it.
std::optional<Value> Expander::evaluateChain(StringRef Text) {
  std::optional<Value> Result;
  if (Text.consume_front("[")) {
    auto [Type, Rest] = Text.split("]::");
    StringRef Name = leadingName(Rest);
    Text = Rest.substr(Name.size());
    Result = call((Type.trim() + "::" + Name).str(), {}, Text);
  } else {
    StringRef Name = leadingName(Text);
    Text = Text.substr(Name.size());
    Result = Value::text(unescape(property(Name).value_or("")));
  }
  while (Result && !(Text = Text.ltrim()).empty())
    Result = applyMember(std::move(*Result), Text);
  return Result;
}

std::optional<Value> Expander::applyMember(Value Subject, StringRef &Rest) {
  bool IsArray = Subject.Is == Value::Kind::Array;
  if (Rest.consume_front("[")) {
    StringRef Index;
    std::tie(Index, Rest) = Rest.split(']');
    size_t At = 0;
    if (StringRef(expand(Index)).trim().getAsInteger(10, At) ||
        At >= (IsArray ? Subject.Parts.size() : Subject.Parts[0].size()))
      return std::nullopt;
    return Value::text(IsArray ? Subject.Parts[At]
                               : Subject.Parts[0].substr(At, 1));
  }
  if (!Rest.consume_front("."))
    return std::nullopt;
  StringRef Name = leadingName(Rest = Rest.ltrim());
  Rest = Rest.substr(Name.size());
  if (!IsArray)
    return call(Name, std::move(Subject.Parts), Rest);
  if (Name.equals_insensitive("Length"))
    return Value::text(Twine(Subject.Parts.size()));
  return std::nullopt;
}

/// Takes the first argument, with its quotes, and its comma off \p List.
static StringRef takeArgument(StringRef &List) {
  size_t End = 0;
  while (End < List.size() && List[End] != ',') {
    if (StringRef("'\"`").contains(List[End]))
      End = closingQuote(List, End);
    else if (List[End] == '(')
      End = closingParenthesis(List, End);
    End += End != StringRef::npos;
  }
  StringRef Argument = List.take_front(End).trim();
  List = List.substr(End).substr(1);
  return Argument;
}

static StringRef unquote(StringRef Text) {
  bool Quoted = Text.size() > 1 && Text.front() == Text.back() &&
                StringRef("'\"`").contains(Text.front());
  return Quoted ? Text.drop_front().drop_back() : Text;
}

/// Takes the further arguments, if there are any, off \p Rest.
std::optional<Value> Expander::call(StringRef Name,
                                    std::vector<std::string> Arguments,
                                    StringRef &Rest) {
  Rest = Rest.ltrim();
  if (Rest.starts_with("(")) {
    size_t End = closingParenthesis(Rest, 0);
    if (End == StringRef::npos)
      return std::nullopt;
    for (StringRef List = Rest.slice(1, End).trim(); !List.empty();)
      Arguments.push_back(unescape(expand(unquote(takeArgument(List)))));
    Rest = Rest.substr(End + 1);
  }
  // A function goes through its text several times, a character at a time.
  constexpr size_t Passes = 16;
  for (const std::string &Argument : Arguments)
    if (!fits(Argument.size()) || !C.spend(Argument.size() * Passes))
      return std::nullopt;
  return callFunction(Name, {C, Project.folder(), std::move(Arguments)});
}

std::vector<Item> Expander::items(StringRef Reference) {
  StringRef Body = Reference.drop_front(2).drop_back();
  StringRef Steps = takeArgument(Body), Type = leadingName(Steps);
  const ItemList &List = Project.list(Type);
  for (const Item &I : List.Items)
    C.spend(sizeof(I) + I.FullPath.size() + I.Metadata.bytes() +
            List.Definition.bytes());
  if (C.failed())
    return {};
  std::vector<Item> Items = List.Items;
  Steps = Steps.substr(Type.size());
  while (!(Steps = Steps.ltrim()).empty() && !C.failed()) {
    bool HasArrow = Steps.consume_front("->");
    Steps = Steps.ltrim();
    size_t End = Steps.find('\'', 1);
    if (!HasArrow || !Steps.starts_with("'") || End == StringRef::npos) {
      C.note("cannot evaluate " + quote(Reference) +
             ", which is taken as empty");
      return {};
    }
    for (Item &I : Items) {
      I.Identity = unescape(expand(Steps.slice(1, End), {&List, &I}));
      I.FullPath = fullPath(I.Identity, Project.folder());
    }
    Steps = Steps.substr(End + 1);
  }
  llvm::erase_if(Items, [](const Item &I) { return I.Identity.empty(); });
  for (Item &I : Items) {
    Table Own = std::exchange(I.Metadata, List.Definition);
    I.Metadata.merge(Own);
  }
  return Items;
}

std::string Expander::expandItems(StringRef Reference) {
  StringRef Separator = Reference.drop_front(2).drop_back();
  takeArgument(Separator);
  Separator = Separator.empty() ? ";" : unquote(Separator.trim());
  std::string Joined;
  llvm::ListSeparator Between(Separator);
  for (const Item &I : items(Reference))
    if (fits(Joined.size()))
      (Joined += StringRef(Between)) += escape(I.Identity);
  return Joined;
}

} // namespace clang::tidy::d3d12::audit::msbuild
