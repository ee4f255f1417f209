// The passes that evaluate item definitions and items.

#include "tools/audit/msbuild/Items.h"
#include "tools/audit/msbuild/Conditions.h"
#include "tools/audit/msbuild/Wildcards.h"

namespace clang::tidy::d3d12::audit::msbuild {

void noteUnsetFolders(StringRef Name, StringRef Text, Expander &Values) {
  static constexpr StringRef Settings[] = {
      "additionalincludedirectories", "externalincludepath", "includepath"};
  if (!llvm::is_contained(Settings, Name.lower()))
    return;
  for (StringRef Entry : splitList(Text)) {
    if (!Entry.consume_front("$("))
      continue;
    StringRef Property = leadingName(Entry);
    Entry = Entry.substr(Property.size());
    if (Entry.consume_front(")") && !Entry.empty() &&
        !Values.property(Property))
      Values.C.note("an include folder starts with '$(" + Property +
                    ")', which is not set; an environment variable can name "
                    "that folder");
  }
}

void ItemEvaluator::setMetadata(Element E, Table &Metadata, const Scope &In) {
  static constexpr StringRef Operations[] = {"Condition", "Exclude", "Include",
                                             "Label",     "Remove",  "Update"};
  for (pugi::xml_attribute A : E.Node.attributes())
    if (!llvm::is_contained(Operations, StringRef(A.name())))
      Metadata.set(A.name(), Values.expand(A.value(), In));
  for (Element Setting : E.children()) {
    if (!holds(Setting, Values, In))
      continue;
    std::string Text = Setting.text();
    if (E.name().equals_insensitive("ClCompile"))
      noteUnsetFolders(Setting.name(), Text, Values);
    Metadata.set(Setting.name(), Values.expand(Text, In));
  }
  C.Current = E;
}

void ItemEvaluator::define(Element E) {
  ItemList &List = Project.Lists[E.name().lower()];
  if (holds(E, Values, {&List}))
    setMetadata(E, List.Definition, {&List});
}

static bool isItemReference(StringRef Entry) {
  return Entry.starts_with("@(") &&
         closingParenthesis(Entry, 1) == Entry.size() - 1;
}

std::vector<Item> ItemEvaluator::itemsOf(StringRef Entry) {
  if (isItemReference(Entry))
    return Values.items(Entry);
  std::string Path = unescape(Entry), Full = fullPath(Path, Project.folder());
  if (!hasWildcard(Entry))
    return {{Path, Full, "", {}}};
  std::vector<Item> Items;
  for (const std::string &Match : Wildcard(Full).list(C, Listed))
    Items.push_back({fixedFolder(Path).str() + Match,
                     fixedFolder(Full).str() + Match,
                     withSlash(folderOf(Match)),
                     {}});
  return Items;
}

std::vector<bool> ItemEvaluator::select(StringRef Attribute,
                                        ArrayRef<Item> Items) {
  std::vector<bool> Selected(Items.size());
  std::string Entries = Values.expand(Attribute, {nullptr, nullptr, true});
  for (StringRef Entry : splitList(Entries)) {
    std::string Path = fullPath(unescape(Entry), Project.folder());
    std::optional<Wildcard> Pattern;
    if (hasWildcard(Entry))
      Pattern.emplace(Path);
    // Most comparisons of plain paths end at their lengths.
    if (!C.spend(Items.size() * (Pattern ? Path.size() : 4)))
      break;
    for (size_t I = 0; I < Items.size(); ++I)
      if (Pattern ? Pattern->matches(Items[I].FullPath)
                  : StringRef(Path).equals_insensitive(Items[I].FullPath))
        Selected[I] = true;
  }
  return Selected;
}

static void removeSelected(std::vector<Item> &Items,
                           const std::vector<bool> &Selected) {
  llvm::erase_if(Items,
                 [&](const Item &I) { return Selected[&I - Items.data()]; });
}

void ItemEvaluator::include(Element E, ItemList &List) {
  std::vector<Item> New;
  std::string Entries = Values.expand(E.attribute("Include"));
  for (StringRef Entry : splitList(Entries)) {
    for (Item &I : itemsOf(Entry)) {
      if (++Count > MaxItems)
        C.fail("the project has more items than the limit of " +
               Twine(MaxItems));
      C.spend(I.FullPath.size());
      New.push_back(std::move(I));
    }
    if (C.failed())
      return;
  }
  removeSelected(New, select(E.attribute("Exclude"), New));
  for (Item &I : New)
    setMetadata(E, I.Metadata, {&List, &I, true});
  llvm::move(New, std::back_inserter(List.Items));
}

void ItemEvaluator::apply(Element E) {
  if (!holds(E, Values, {nullptr, nullptr, true}))
    return;
  ItemList &List = Project.Lists[E.name().lower()];
  if (E.Node.attribute("Include")) {
    include(E, List);
  } else if (E.Node.attribute("Remove")) {
    removeSelected(List.Items, select(E.attribute("Remove"), List.Items));
  } else if (E.Node.attribute("Update")) {
    std::vector<bool> Selected = select(E.attribute("Update"), List.Items);
    for (size_t I = 0; I < Selected.size(); ++I)
      if (Item &Subject = List.Items[I]; Selected[I])
        setMetadata(E, Subject.Metadata, {&List, &Subject, true});
  } else {
    C.fail(quote(E.name()) + " has no 'Include', 'Remove' or 'Update'");
  }
}

} // namespace clang::tidy::d3d12::audit::msbuild
