#include "tools/audit/fix/Polish.h"
#include "checks/rewrite/Alignment.h"
#include "checks/rewrite/Leftovers.h"
#include "clang/Format/Format.h"

namespace clang::tidy::d3d12::audit {

using tooling::Replacement;
using tooling::Replacements;

static constexpr StringRef Blanks = " \t\r\n";

/// By offset, since the audit and the checks may name a file differently.
static void takeShortcut(const Shortcut &Short, Edits &All) {
  auto IsOfField = [&](const Edit &Each) {
    return llvm::any_of(Short.OfField, [&](const Edit &Own) {
      return Own.Begin.Offset == Each.Begin.Offset && Own.Text == Each.Text;
    });
  };
  const auto OfLocal = llvm::find_if(All, [&](const Edit &Each) {
    return Each.Begin.Offset == Short.OfLocal.Offset;
  });
  if (OfLocal == All.end() || Short.OfField.empty() ||
      size_t(llvm::count_if(All, IsOfField)) != Short.OfField.size())
    return;
  if (Short.Instead.empty())
    All.erase(OfLocal);
  else
    OfLocal->Text = Short.Instead.front().Text;
  llvm::erase_if(All, IsOfField);
}

static Replacements withoutLeftovers(Edits All, StringRef Text) {
  const SmallVector<Edit *> List(llvm::make_pointer_range(All));
  closeGaps(List, Text);
  std::vector<JointEdit> Joints = defaultDestructors(List, Text);
  llvm::append_range(Joints, needlessBraces(List, Text));
  for (const JointEdit &Joint : Joints)
    std::fill_n(All.begin() + Joint.First, Joint.Count, Joint.Instead);
  normalize(All);
  realign(All, Text);
  Replacements Result;
  for (const Edit &Each : All)
    cantFail(Result.add(
        {Each.Begin.File, Each.Begin.Offset, Each.Length, Each.Text}));
  return Result;
}

/// Whether \p Change only moves white space, in a statement that is written to.
/// clang-format would go on to indent the lines that follow.
static bool isWanted(const Replacement &Change, StringRef Text,
                     ArrayRef<tooling::Range> Written) {
  const unsigned Begin = Change.getOffset(), End = Begin + Change.getLength();
  if (!Text.slice(Begin, End).trim(Blanks).empty() ||
      !Change.getReplacementText().trim(Blanks).empty())
    return false;
  return llvm::any_of(Written, [&](tooling::Range Each) {
    const unsigned From = Each.getOffset(), To = From + Each.getLength();
    if (End > From && Begin < To)
      return true;
    const StringRef Between =
        End <= From ? Text.slice(End, From) : Text.slice(To - 1, End);
    return !Between.contains('\n') ||
           Between.find_first_of(";{}#") == StringRef::npos;
  });
}

/// What \p R replaces. A new line stands for the end of the one above it.
static tooling::Range replacedBy(const Replacement &R, StringRef Old) {
  if (!R.getLength() && R.getReplacementText().ends_with("\n"))
    return {
        unsigned(std::max<size_t>(
                     Old.take_front(R.getOffset()).rtrim(Blanks).size(), 1) -
                 1),
        1};
  const StringRef Text = Old.substr(R.getOffset(), R.getLength());
  return {unsigned(R.getOffset() + Text.size() - Text.ltrim(Blanks).size()),
          unsigned(Text.trim(Blanks).size())};
}

/// What \p Edits write, as ranges of the edited text. A line that they only
/// delete is no reason to touch its neighbours, and a statement that did not
/// follow \p Style would stand out among them if it did.
static std::vector<tooling::Range> writtenBy(const Replacements &Edits,
                                             StringRef Old,
                                             const format::FormatStyle &Style) {
  std::vector<tooling::Range> Replaced, Ranges;
  for (const Replacement &R : Edits)
    Replaced.push_back(replacedBy(R, Old));
  const Replacements Lapses =
      format::reformat(Style, Old, Replaced, Edits.begin()->getFilePath());
  int Shift = 0;
  for (const Replacement &R : Edits) {
    const StringRef New = R.getReplacementText();
    const bool DeletesLines =
        New.empty() && Old.substr(R.getOffset(), R.getLength()).contains('\n');
    if (!DeletesLines && llvm::none_of(Lapses, [&](const Replacement &Each) {
          return isWanted(Each, Old, replacedBy(R, Old));
        }))
      Ranges.emplace_back(R.getOffset() + Shift + New.size() -
                              New.ltrim(Blanks).size(),
                          New.trim(Blanks).size());
    Shift += int(New.size()) - int(R.getLength());
  }
  return Ranges;
}

/// Blanks in the text may stand for something else in the file.
static bool isAsStored(Snapshot::Entry &File) {
  const Encoding &Stored = File.encoding();
  const auto Bytes = Stored.encode(File.text());
  return Bytes && *Bytes == File.bytes().drop_front(Stored.markSize());
}

Replacements formatted(const Replacements &Edits, Snapshot::Entry &File) {
  const StringRef Path = Edits.begin()->getFilePath();
  Expected<format::FormatStyle> Style =
      format::getStyle("file", Path, "none", File.text(), /*FS=*/nullptr,
                       /*AllowUnknownOptions=*/true);
  if (!Style) {
    note() << "'" << Path
           << "' is not formatted: " << toString(Style.takeError()) << "\n";
    return Edits;
  }
  if (Style->DisableFormat || !isAsStored(File))
    return Edits;
  const std::string Text = spliced(File.text(), Edits);
  const std::vector<tooling::Range> Written =
      writtenBy(Edits, File.text(), *Style);
  Replacements Layout;
  for (const Replacement &Change :
       format::reformat(*Style, Text, Written, Path))
    if (isWanted(Change, Text, Written))
      cantFail(Layout.add(Change));
  return Edits.merge(Layout);
}

EditsByFile polished(const EditsByFile &All, ArrayRef<Shortcut> Shortcuts,
                     Snapshot &Files) {
  std::map<std::string, Edits> ByFile;
  for (const auto &[File, InFile] : All)
    for (const Replacement &R : InFile)
      ByFile[File].push_back(
          {{File, R.getOffset()}, R.getLength(), R.getReplacementText().str()});
  for (const Shortcut &Each : Shortcuts)
    if (const auto InFile = ByFile.find(Files.canonical(Each.OfLocal.File));
        InFile != ByFile.end())
      takeShortcut(Each, InFile->second);
  EditsByFile Result;
  for (auto &[File, InFile] : ByFile)
    Result[File] = withoutLeftovers(std::move(InFile), Files.text(File));
  return Result;
}

} // namespace clang::tidy::d3d12::audit
