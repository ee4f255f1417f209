#include "tools/audit/fix/StoredEdits.h"

namespace clang::tidy::d3d12::audit {

/// Only the new text is encoded, since a code page may have two spellings for
/// a character. They are equally long.
static std::optional<tooling::Replacements>
translate(const tooling::Replacements &Edits, Snapshot::Entry &File) {
  const Encoding &Stored = File.encoding();
  tooling::Replacements Result;
  size_t InText = 0, InBytes = Stored.markSize();
  for (const tooling::Replacement &Edit : Edits) {
    auto Kept = Stored.encode(File.text().slice(InText, Edit.getOffset()));
    auto Old =
        Stored.encode(File.text().substr(Edit.getOffset(), Edit.getLength()));
    auto New = Stored.encode(Edit.getReplacementText());
    if (!Kept || !Old || !New)
      return std::nullopt;
    InBytes += Kept->size();
    cantFail(Result.add({Edit.getFilePath(), static_cast<unsigned>(InBytes),
                         static_cast<unsigned>(Old->size()), *New}));
    InBytes += Old->size();
    InText = Edit.getOffset() + Edit.getLength();
  }
  return Result;
}

Expected<EditsByFile> toStoredEdits(const EditsByFile &Edits, Snapshot &Files) {
  EditsByFile Result;
  for (const auto &[Path, InFile] : Edits) {
    std::optional<tooling::Replacements> Stored =
        translate(InFile, *Files.find(Path));
    if (!Stored)
      return createStringError(
          "a fix needs a character that the encoding of '" + Twine(Path) +
          "' lacks; no file was fixed");
    Result[Path] = std::move(*Stored);
  }
  return Result;
}

} // namespace clang::tidy::d3d12::audit
