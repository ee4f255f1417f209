// Between the bytes of a file and the UTF-8 that Clang reads.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_ENCODING_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_ENCODING_H

#include "tools/audit/Support.h"
#include "llvm/Support/ErrorOr.h"
#include <map>

namespace clang::tidy::d3d12::audit {

class Encoding {
public:
  /// That of a file whose bytes are parsed as they are.
  Encoding() = default;

  /// That of \p Bytes, by their byte-order mark or else by \p Charset, which is
  /// as in /source-charset and may be empty.
  static llvm::ErrorOr<Encoding> of(StringRef Bytes, StringRef Charset);

  bool converts() const { return Kind != Form::Unchanged; }

  /// The length of the byte-order mark, which is no part of converted text.
  size_t markSize() const { return MarkSize; }

  /// Takes all of a file, and only if converts().
  llvm::ErrorOr<std::string> decode(StringRef Bytes) const;

  /// Takes any piece of text. Nothing if the encoding lacks a character.
  std::optional<std::string> encode(StringRef Text) const;

private:
  enum class Form { Unchanged, UTF16LE, UTF16BE, CodePage, Stray };

  Encoding(Form Kind, size_t MarkSize, std::string CodePage = "")
      : Kind(Kind), MarkSize(MarkSize), CodePage(std::move(CodePage)) {}

  std::string withStandIns(StringRef Bytes) const;

  Form Kind = Form::Unchanged;
  size_t MarkSize = 0;
  std::string CodePage;
  /// The characters that Clang gets for the bytes that are not UTF-8.
  std::map<char, std::string> StandIns;
};

} // namespace clang::tidy::d3d12::audit

#endif
