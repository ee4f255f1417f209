// Outcomes kept between runs.
//
// An entry is a checksum, a line break and JSON. Paths and source text need not
// be UTF-8, so strings are in hexadecimal.

#include "tools/audit/analysis/Cache.h"
#include "clang/Basic/Version.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

namespace clang::tidy::d3d12::audit {

using llvm::toHex;

static json::Value encode(const Message &M) {
  return {toHex(M.File), M.Offset, toHex(M.Text)};
}

static json::Value encode(const Outcome &Result) {
  json::Array Findings;
  for (const Finding &F : Result.Findings) {
    json::Array Notes, Edits;
    for (const Message &Note : F.Notes)
      Notes.push_back(encode(Note));
    for (const tooling::Replacement &R : F.Edits)
      Edits.push_back(json::Array{toHex(R.getFilePath()), R.getOffset(),
                                  R.getLength(),
                                  toHex(R.getReplacementText())});
    Findings.push_back(json::Array{encode(F.Main), toHex(F.Check), F.IsRemark,
                                   toHex(F.Function), std::move(Notes),
                                   std::move(Edits)});
  }
  return {toHex(Result.Failure), std::move(Findings), toJSON(Result.Report),
          toHex(Result.Told), toHex(Result.FirstError)};
}

// The checksum shows that encode() of this very program wrote what these read.

static const json::Array &items(const json::Value &V) {
  return *V.getAsArray();
}
static std::string text(const json::Value &V) {
  return llvm::fromHex(*V.getAsString());
}
static unsigned number(const json::Value &V) { return *V.getAsInteger(); }

static Message decodeMessage(const json::Array &M) {
  return {text(M[0]), number(M[1]), text(M[2])};
}

static Finding decodeFinding(const json::Array &Fields) {
  Finding F{decodeMessage(items(Fields[0])), text(Fields[1]),
            *Fields[2].getAsBoolean(), text(Fields[3])};
  for (const json::Value &Note : items(Fields[4]))
    F.Notes.push_back(decodeMessage(items(Note)));
  for (const json::Value &Edit : items(Fields[5])) {
    const json::Array &R = items(Edit);
    F.Edits.emplace_back(text(R[0]), number(R[1]), number(R[2]), text(R[3]));
  }
  return F;
}

static std::optional<Outcome> decode(const json::Array &Fields) {
  Outcome Result{text(Fields[0]), {}, {}, text(Fields[3]), text(Fields[4])};
  for (const json::Value &F : items(Fields[1]))
    Result.Findings.push_back(decodeFinding(items(F)));
  json::Path::Root Root;
  if (!fromJSON(Fields[2], Result.Report, Root))
    return std::nullopt;
  return Result;
}

Expected<Cache> Cache::open(StringRef Directory, StringRef Program) {
  if (std::error_code EC = llvm::sys::fs::create_directories(Directory))
    return llvm::createFileError(Directory, EC);
  auto Code = llvm::MemoryBuffer::getFile(Program);
  if (!Code)
    return llvm::createFileError(Program, Code.getError());
  return Cache(Directory, hashOf((*Code)->getBuffer()) + getClangFullVersion());
}

std::string Cache::keyOf(const Unit &U, StringRef Told) const {
  ClangTidyOptions Options = U.Options;
  Options.User.reset();
  Hasher Key;
  Key << Version << U.Input.Directory << U.Scanned.Inputs
      << configurationAsText(Options) << Told;
  // A flag that the driver rejects does not reach the compiler's options.
  for (const std::string &Word : U.Input.Command)
    Key << Word;
  return Key.finish();
}

static std::string checksum(StringRef Key, StringRef Body) {
  return (Hasher() << Key << Body).finish();
}

std::optional<Outcome> Cache::load(const Unit &U, StringRef Told) const {
  std::string Key = keyOf(U, Told);
  auto File = llvm::MemoryBuffer::getFile(absolutePath(Key, Directory));
  if (!File)
    return std::nullopt;
  auto [Checksum, Body] = (*File)->getBuffer().split('\n');
  if (Checksum != checksum(Key, Body))
    return std::nullopt;
  auto Value = llvm::expectedToOptional(json::parse(Body));
  return Value ? decode(items(*Value)) : std::nullopt;
}

Error Cache::store(const Unit &U, StringRef Told, const Outcome &Result) const {
  std::string Key = keyOf(U, Told);
  std::string Body;
  llvm::raw_string_ostream Stream(Body);
  Stream.SetBuffered();
  Stream << encode(Result);
  Stream.flush();
  return replaceFile(absolutePath(Key, Directory), [&](raw_ostream &OS) {
    OS << checksum(Key, Body) << '\n' << Body;
  });
}

} // namespace clang::tidy::d3d12::audit
