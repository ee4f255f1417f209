// What the scripts of a build say, as far as it shows without running them.

#include "tools/audit/input/BuildScripts.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12::audit {

namespace path = llvm::sys::path;

/// The text between the brackets of each call whose name ends in \p Name.
static std::vector<StringRef> callsOf(StringRef Name, StringRef Script) {
  std::vector<StringRef> Calls;
  for (size_t At = 0; (At = Script.find(Name, At)) != StringRef::npos; ++At) {
    StringRef Line = Script.take_front(At);
    Line = Line.substr(Line.rfind('\n') + 1).ltrim();
    StringRef Rest = Script.substr(At + Name.size()).ltrim();
    if (Line.starts_with("#") || Line.starts_with("--"))
      continue;
    if (Rest.consume_front("("))
      Calls.push_back(Rest.split(')').first);
    else if (Rest.consume_front("{"))
      Calls.push_back(Rest.split('}').first);
  }
  return Calls;
}

/// Empty if \p Item names no header.
static std::string headerOf(StringRef Item, StringRef Folder, Snapshot &Files) {
  constexpr StringRef Language = "$<$<COMPILE_LANGUAGE:CXX>:";
  if (Item.consume_front(Language))
    Item.consume_back(">");
  if (Item.consume_front("<"))
    return ("<" + Item.take_front(Item.find_first_of("$>")) + ">").str();
  if (Item.consume_front("[[") && Item.consume_back("]]"))
    return Item.str();
  // A variable for a folder, which is this one or one further out.
  if (Item.starts_with("${"))
    Item = Item.split("}/").second;
  for (; !Item.empty() && !Folder.empty(); Folder = path::parent_path(Folder))
    if (Snapshot::Entry *Header = Files.find(absolutePath(Item, Folder));
        Header && Header->status().isRegularFile())
      return ("\"" + Header->path() + "\"").str();
  return "";
}

std::vector<StringRef> buildScriptsOf(const Repository &Repo) {
  return Repo.select([&](StringRef Path) {
    return kindOf(Path) == FileKind::BuildScript && !Repo.isThirdParty(Path);
  });
}

std::vector<std::string> prefixHeadersIn(StringRef Script, StringRef Folder,
                                         StringRef Target, Snapshot &Files) {
  std::vector<std::string> Headers;
  StringRef Owner;
  for (StringRef Call : callsOf("target_precompile_headers", Script)) {
    SmallVector<StringRef> Items;
    llvm::SplitString(Call, Items);
    if (Items.empty() || llvm::is_contained(Items, "REUSE_FROM") ||
        (!Target.empty() && Items[0] != Target && !Items[0].contains('$')))
      continue;
    if (Target.empty() && !Owner.empty() && Owner != Items[0])
      return {};
    Owner = Items[0];
    for (StringRef Item : llvm::drop_begin(Items))
      if (std::string Header = headerOf(Item.trim('"'), Folder, Files);
          !Header.empty())
        Headers.push_back(std::move(Header));
  }
  for (StringRef Name : {"forceincludes", "set_pcxxheader"})
    if (const std::vector<StringRef> Calls = callsOf(Name, Script);
        Calls.size() == 1) {
      SmallVector<StringRef> Items;
      llvm::SplitString(Calls.front(), Items, "{}\"', \t\r\n");
      for (StringRef Item : Items)
        Headers.push_back(("\"" + Item + "\"").str());
    }
  return Headers;
}

/// \p Text starts after the '='. \p IsQuoted tells whether the script has the
/// whole definition in double quotes.
static std::string valueOf(StringRef Text, bool IsQuoted) {
  const StringRef Word = Text.take_while([](char C) {
    return isAsciiIdentifierContinue(C) || C == '.' || C == '-';
  });
  const StringRef Rest = Text.drop_front(Word.size());
  if (Rest.starts_with("\\") || (Rest.starts_with("\"") && !IsQuoted))
    return Word.str() + "\"\"";
  if (!Rest.empty() && StringRef("$%{").contains(Rest.front()))
    return "1";
  // As in '__declspec(dllexport)'.
  return Rest.starts_with("(") ? "" : Word.str();
}

static void addDefinitions(StringRef Text, bool OnlyFlags,
                           std::map<StringRef, std::string> &Found) {
  for (size_t At = 0; (At = Text.find('=', At)) != StringRef::npos; ++At) {
    size_t Start = At;
    while (Start && isAsciiIdentifierContinue(Text[Start - 1]))
      --Start;
    StringRef Before = Text.take_front(Start), Name = Text.slice(Start, At);
    const bool IsFlag =
        (Before.consume_back("-") || Before.consume_back("/")) &&
        Name.consume_front("D");
    if ((IsFlag || !OnlyFlags) && isValidAsciiIdentifier(Name))
      Found.try_emplace(Name,
                        valueOf(Text.substr(At + 1), Before.ends_with("\"")));
  }
}

std::map<StringRef, std::string> definitionsIn(ArrayRef<StringRef> Scripts,
                                               Snapshot &Files) {
  std::map<StringRef, std::string> Found;
  for (StringRef Path : Scripts) {
    const StringRef Text = Files.text(Path);
    for (StringRef Name : {"_definitions", "defines"})
      for (StringRef Call : callsOf(Name, Text))
        addDefinitions(Call, /*OnlyFlags=*/false, Found);
    // CMake sets its own variables with the same flag.
    if (!path::filename(Path).contains_insensitive("cmake"))
      addDefinitions(Text, /*OnlyFlags=*/true, Found);
  }
  return Found;
}

} // namespace clang::tidy::d3d12::audit
