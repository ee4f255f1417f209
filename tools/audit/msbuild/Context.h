// What all stages of the reader share: files, limits, notes and the error.

#ifndef D3D12_TIDY_TOOLS_AUDIT_MSBUILD_CONTEXT_H
#define D3D12_TIDY_TOOLS_AUDIT_MSBUILD_CONTEXT_H

#include "tools/audit/msbuild/Text.h"
#include "tools/audit/parse/Snapshot.h"
#include "llvm/ADT/StringSet.h"
#include <pugixml.hpp>

namespace clang::tidy::d3d12::audit::msbuild {

inline constexpr size_t Megabyte = size_t{1} << 20;
inline constexpr size_t MaxFileBytes = 32 * Megabyte;
inline constexpr size_t MaxValueBytes = Megabyte;
/// For all the text that reading one solution produces or compares.
inline constexpr size_t MaxWorkBytes = 512 * Megabyte;
/// For imports, elements, parentheses and property functions.
inline constexpr size_t MaxDepth = 100;
inline constexpr size_t MaxItems = 200000;
inline constexpr size_t MaxConfigurations = 1000;
/// For the names that the wildcards of one project look at.
inline constexpr size_t MaxListed = 200000;

struct Document {
  std::string Path, Text;
  pugi::xml_document Xml;
};

/// An element and the file that it is in.
struct Element {
  const Document *File = nullptr;
  pugi::xml_node Node;

  StringRef name() const { return Node.name(); }
  StringRef attribute(const char *Name) const {
    return Node.attribute(Name).value();
  }
  std::string text() const;
  std::vector<Element> children() const;
};

/// After the first error every stage returns early, with values of no meaning.
class Context {
public:
  explicit Context(Snapshot &Files) : Files(Files) {}

  /// Null if nothing is at the full path.
  Snapshot::Entry *find(StringRef Path);
  bool isFile(StringRef Path);
  bool isFolder(StringRef Path);
  /// The full path, in the letter case on disk as far as it exists.
  std::string resolve(StringRef Path, StringRef Folder = "");
  /// The nearest of \p Folder and those above it that has the file \p Name.
  std::string folderAbove(StringRef Folder, StringRef Name);

  /// The environment variable, if it is the full path of a folder. Projects
  /// find SDKs that way; any other, such as DEBUG, is likelier to be meant for
  /// another program.
  std::optional<std::string> environmentFolder(StringRef Name);

  std::optional<std::string> read(StringRef Path);
  /// Parses the file once. Its outermost element must be \p Root.
  std::optional<Element> load(StringRef Path, StringRef Root,
                              std::optional<StringRef> BuiltIn = std::nullopt);

  void fail(StringRef File, const Twine &Message);
  /// Blames the element \c Current.
  void fail(const Twine &Message);
  bool failed() const { return !Failure.empty(); }
  const std::string &failure() const { return Failure; }
  /// Counts against MaxWorkBytes. False once there is an error.
  bool spend(size_t Bytes);

  void note(StringRef File, const Twine &Message);
  void note(const Twine &Message) { note(Current.File->Path, Message); }
  size_t noteCount() const { return Notes.size(); }
  void keepNotes(size_t Count) { Notes.resize(Count); }
  /// Each message once, with the first file that it is about.
  std::vector<std::string> notes() const;

  /// One level of recursion, which fails beyond MaxDepth.
  class Level {
  public:
    Level(Context &C, StringRef What);
    Level(const Level &) = delete;
    Level &operator=(const Level &) = delete;
    ~Level() { --C.Depth; }

  private:
    Context &C;
  };

  Snapshot &Files;
  /// What is being evaluated.
  Element Current;

private:
  llvm::StringMap<Document> Documents;
  /// A file and a message each.
  std::vector<std::pair<std::string, std::string>> Notes;
  std::string Failure;
  size_t Spent = 0, Depth = 0;
};

} // namespace clang::tidy::d3d12::audit::msbuild

#endif
