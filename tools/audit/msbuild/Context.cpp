// What all stages of the reader share: files, limits, notes and the error.

#include "tools/audit/msbuild/Context.h"
#include "llvm/Support/Process.h"

namespace clang::tidy::d3d12::audit::msbuild {

std::string Element::text() const {
  std::string Text;
  for (pugi::xml_node Child : Node.children())
    Text += Child.value();
  return Text;
}

std::vector<Element> Element::children() const {
  std::vector<Element> Children;
  for (pugi::xml_node Child : Node.children())
    if (Child.type() == pugi::node_element)
      Children.push_back({File, Child});
  return Children;
}

/// No system has longer paths, and the snapshot recurses for each folder.
static constexpr size_t LongestPath = 4096;

Snapshot::Entry *Context::find(StringRef Path) {
  return Path.empty() || Path.size() > LongestPath ? nullptr : Files.find(Path);
}

bool Context::isFile(StringRef Path) {
  Snapshot::Entry *Found = find(Path);
  return Found && Found->status().isRegularFile();
}

bool Context::isFolder(StringRef Path) {
  Snapshot::Entry *Found = find(Path);
  return Found && Found->status().isDirectory();
}

std::string Context::resolve(StringRef Path, StringRef Folder) {
  std::string Full = fullPath(Path, Folder);
  for (StringRef Known = Full; !Known.empty(); Known = folderOf(Known))
    if (Snapshot::Entry *Found = find(Known))
      return fullPath(StringRef(Full).substr(Known.size()).ltrim('/'),
                      Found->path());
  return Full;
}

std::string Context::folderAbove(StringRef Folder, StringRef Name) {
  if (Folder.size() > LongestPath)
    return "";
  while (!Folder.empty() && !isFile(fullPath(Name, Folder)))
    Folder = folderOf(Folder);
  return Folder.str();
}

std::optional<std::string> Context::environmentFolder(StringRef Name) {
  std::optional<std::string> Folder = llvm::sys::Process::GetEnv(Name);
  if (!Folder || !isRooted(*Folder) || !isFolder(fullPath(*Folder, "")))
    return std::nullopt;
  note(quote(Name) + " is " + quote(*Folder) + ", from the environment");
  return Folder;
}

std::optional<std::string> Context::read(StringRef Path) {
  if (!isFile(Path)) {
    fail(Path, "no such file");
    return std::nullopt;
  }
  Snapshot::Entry &File = *find(Path);
  if (File.status().getSize() > MaxFileBytes) {
    fail(Path, "the file is larger than the limit of " +
                   Twine(MaxFileBytes / Megabyte) + " MB");
    return std::nullopt;
  }
  Expected<std::string> Text = readText(File.path());
  if (Text)
    return std::move(*Text);
  fail(Path, llvm::errorToErrorCode(Text.takeError()).message());
  return std::nullopt;
}

static std::string locate(const Document &File, ptrdiff_t Offset) {
  size_t Line = StringRef(File.Text).take_front(Offset).count('\n') + 1;
  return File.Path + ":" + std::to_string(Line);
}

std::optional<Element> Context::load(StringRef Path, StringRef Root,
                                     std::optional<StringRef> BuiltIn) {
  auto [Position, IsNew] = Documents.try_emplace(Path);
  Document &File = Position->second;
  if (IsNew) {
    File.Path = Path;
    File.Text = BuiltIn ? BuiltIn->str() : read(Path).value_or("");
    pugi::xml_parse_result Parsed =
        File.Xml.load_buffer(File.Text.data(), File.Text.size(),
                             pugi::parse_default, pugi::encoding_utf8);
    if (!Parsed)
      fail(locate(File, Parsed.offset),
           "not XML: " + StringRef(Parsed.description()).lower());
  }
  Element Top{&File, File.Xml.document_element()};
  if (Top.name() != Root)
    fail(Path, "the outermost element is " + quote(Top.name()) + ", not " +
                   quote(Root));
  return failed() ? std::nullopt : std::optional(Top);
}

void Context::fail(StringRef File, const Twine &Message) {
  if (!failed())
    Failure = (File + ": " + Message).str();
}

void Context::fail(const Twine &Message) {
  if (!failed())
    fail(locate(*Current.File, Current.Node.offset_debug()), Message);
}

bool Context::spend(size_t Bytes) {
  Spent += Bytes;
  if (Spent > MaxWorkBytes)
    fail("evaluation goes through more text than the limit of " +
         Twine(MaxWorkBytes / Megabyte) + " MB");
  return !failed();
}

void Context::note(StringRef File, const Twine &Message) {
  std::pair Note(File.str(), Message.str());
  if (Notes.empty() || Notes.back() != Note)
    Notes.push_back(std::move(Note));
}

std::vector<std::string> Context::notes() const {
  llvm::StringMap<llvm::StringSet<>> FilesOf;
  for (const auto &[File, Message] : Notes)
    FilesOf[Message].insert(File);
  std::vector<std::string> Lines;
  for (const auto &[File, Message] : Notes) {
    size_t Count = FilesOf[Message].size();
    FilesOf[Message].clear();
    if (Count == 0)
      continue;
    StringRef Others = Count == 2 ? " other file)" : " other files)";
    Lines.push_back((Twine(File) + ": " + Message).str());
    if (Count > 1)
      Lines.back() += (" (and in " + Twine(Count - 1) + Others).str();
  }
  return Lines;
}

Context::Level::Level(Context &C, StringRef What) : C(C) {
  if (++C.Depth > MaxDepth)
    C.fail(What + " are nested deeper than the limit of " + Twine(MaxDepth));
}

} // namespace clang::tidy::d3d12::audit::msbuild
