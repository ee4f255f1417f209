// Between the bytes of a file and the UTF-8 that Clang reads.

#include "tools/audit/parse/Encoding.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Endian.h"
#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#else
#include <iconv.h>
#endif

namespace clang::tidy::d3d12::audit {

using llvm::ErrorOr;

namespace {

enum class Problem {
  UTF32 = 1,
  NoMark,
  BadUTF16,
  UnknownCharset,
  NotInCharset
};

class ProblemCategory : public std::error_category {
  const char *name() const noexcept override { return "encoding"; }
  std::string message(int Code) const override {
    static constexpr StringRef Messages[] = {
        "",
        "it is in UTF-32; save it as UTF-8",
        "it starts with a null byte, as UTF-16 without a byte-order mark does",
        "it has the byte-order mark of UTF-16, but is not valid UTF-16",
        "the character set that its command names is unknown",
        "it is not in the character set that its command names"};
    return Messages[Code].str();
  }
};

enum class Direction { Decode, Encode };

} // namespace

static std::error_code errorFor(Problem Cause) {
  static const ProblemCategory Category;
  return {static_cast<int>(Cause), Category};
}

/// The code pages that have a name other than their number. The first is
/// iconv's, whose own "SHIFT_JIS" has no backslash.
static constexpr std::pair<StringRef, StringRef> NamedCodePages[] = {
    {"932", "cp932 shift_jis shift-jis sjis windows-31j"},
    {"936", "cp936 gbk gb2312"},
    {"949", "cp949 euc-kr ks_c_5601-1987"},
    {"950", "cp950 big5"},
    {"20866", "koi8-r"},
    {"20932", "euc-jp"},
    {"28591", "iso-8859-1 latin1"},
    {"28592", "iso-8859-2"},
    {"28605", "iso-8859-15"},
    {"54936", "gb18030"},
    {"65001", "utf-8 utf8"}};

/// The number of the code page, if it has one.
static std::string codePageOf(StringRef Charset) {
  std::string Lower = Charset.lower();
  for (auto [Number, Names] : NamedCodePages)
    if (llvm::is_contained(llvm::split(Names, ' '), Lower))
      return Number.str();
  for (StringRef Prefix : {".", "cp", "windows-"})
    if (StringRef Name = Lower; Name.consume_front(Prefix))
      return Name.str();
  return Lower;
}

#ifdef _WIN32
static ErrorOr<std::string> convert(StringRef Input, StringRef CodePage,
                                    Direction Way) {
  unsigned Page = 0;
  if (CodePage.getAsInteger(10, Page) || !IsValidCodePage(Page))
    return errorFor(Problem::UnknownCharset);
  if (Input.empty())
    return std::string();
  constexpr size_t MaxBytesPerUnit = 4;
  std::wstring Wide(Input.size(), L'\0');
  std::string Output(MaxBytesPerUnit * Input.size(), '\0');
  bool Decodes = Way == Direction::Decode;
  int Units = MultiByteToWideChar(
      Decodes ? Page : CP_UTF8, MB_ERR_INVALID_CHARS, Input.data(),
      int(Input.size()), Wide.data(), int(Wide.size()));
  Output.resize(WideCharToMultiByte(Decodes ? CP_UTF8 : Page, 0, Wide.data(),
                                    Units, Output.data(), int(Output.size()),
                                    nullptr, nullptr));
  if (Output.empty())
    return errorFor(Problem::NotInCharset);
  // For a character that the code page lacks, Windows writes a similar one.
  if (!Decodes)
    if (const auto Back = convert(Output, CodePage, Direction::Decode);
        !Back || *Back != Input)
      return errorFor(Problem::NotInCharset);
  return Output;
}
#else
static ErrorOr<std::string> convert(StringRef Input, StringRef CodePage,
                                    Direction Way) {
  std::string Name =
      (llvm::all_of(CodePage, llvm::isDigit) ? "cp" : "") + CodePage.str();
  for (auto [Number, Names] : NamedCodePages)
    if (Number == CodePage)
      Name = Names.split(' ').first;
  iconv_t Converter = Way == Direction::Decode
                          ? iconv_open("UTF-8", Name.c_str())
                          : iconv_open(Name.c_str(), "UTF-8");
  if (reinterpret_cast<intptr_t>(Converter) == -1)
    return errorFor(Problem::UnknownCharset);
  constexpr size_t MaxGrowth = 4;
  std::string Output(MaxGrowth * Input.size(), '\0');
  char *In = const_cast<char *>(Input.data()), *Out = Output.data();
  size_t InLeft = Input.size(), OutLeft = Output.size();
  // The second call gives up a character that is held back for an accent.
  bool Converted = iconv(Converter, &In, &InLeft, &Out, &OutLeft) == 0 &&
                   iconv(Converter, nullptr, nullptr, &Out, &OutLeft) == 0;
  iconv_close(Converter);
  if (!Converted)
    return errorFor(Problem::NotInCharset);
  Output.resize(Output.size() - OutLeft);
  return Output;
}
#endif

/// Stands for a backslash between a stray byte and the end of a line. That may
/// be half of a character, and would make a comment swallow the next line.
static constexpr StringRef InertBackslash = "\xEF\xBC\xBC";

/// The length of the character in UTF-8 that starts \p Bytes, or else zero.
static size_t characterAt(StringRef Bytes) {
  return llvm::isLegalUTF8Sequence(Bytes.bytes_begin(), Bytes.bytes_end())
             ? llvm::getNumBytesForUTF8(Bytes.front())
             : 0;
}

/// A character for \p Stray that \p Bytes lack, so that it can be turned back.
/// The first choice is the one that Latin-1 has for it.
static std::string standInFor(unsigned char Stray, StringRef Bytes) {
  constexpr unsigned PrivateUse = 0xE000, Step = 0x100;
  for (unsigned Code = Stray;; Code = std::max(Code + Step, PrivateUse + Stray))
    if (std::string Text;
        llvm::convertUTF32ToUTF8String(ArrayRef<llvm::UTF32>(Code), Text) &&
        !Bytes.contains(Text))
      return Text;
}

ErrorOr<Encoding> Encoding::of(StringRef Bytes, StringRef Charset) {
  constexpr StringRef UTF8Mark = "\xEF\xBB\xBF";
  if (Bytes.starts_with(StringRef("\xFF\xFE\0\0", 4)) ||
      Bytes.starts_with(StringRef("\0\0\xFE\xFF", 4)))
    return errorFor(Problem::UTF32);
  if (Bytes.starts_with("\xFF\xFE"))
    return Encoding(Form::UTF16LE, 2);
  if (Bytes.starts_with("\xFE\xFF"))
    return Encoding(Form::UTF16BE, 2);
  if (Bytes.take_front(2).contains('\0'))
    return errorFor(Problem::NoMark);
  if (json::isUTF8(Bytes))
    return Encoding();

  size_t Mark = Bytes.starts_with(UTF8Mark) ? UTF8Mark.size() : 0;
  std::string Named = codePageOf(Charset);
  if (!Mark && !Named.empty() && Named != "65001")
    return Encoding(Form::CodePage, 0, Named);
  // Clang rejects stray bytes in a wide literal.
  Encoding Result(Form::Stray, Mark);
  for (StringRef Rest = Bytes; !Rest.empty();) {
    const size_t Size = characterAt(Rest);
    if (!Size && !Result.StandIns.count(Rest.front()))
      Result.StandIns[Rest.front()] = standInFor(Rest.front(), Bytes);
    Rest = Rest.drop_front(std::max<size_t>(Size, 1));
  }
  return Result;
}

std::string Encoding::withStandIns(StringRef Bytes) const {
  std::string Text;
  while (!Bytes.empty()) {
    const size_t Size = characterAt(Bytes);
    Text += Size ? Bytes.take_front(Size) : StandIns.at(Bytes.front());
    Bytes = Bytes.drop_front(std::max<size_t>(Size, 1));
    if (!llvm::isASCII(Text.back()) && Bytes.starts_with("\\") &&
        StringRef("\r\n").contains(Bytes.substr(1).ltrim(" \t").take_front())) {
      Text += InertBackslash;
      Bytes = Bytes.drop_front();
    }
  }
  return Text;
}

ErrorOr<std::string> Encoding::decode(StringRef Bytes) const {
  assert(converts());
  if (Kind == Form::Stray)
    return withStandIns(Bytes.drop_front(MarkSize));
  if (Kind == Form::CodePage)
    return convert(Bytes, CodePage, Direction::Decode);
  std::string Text;
  if (Bytes.size() % 2 || !llvm::convertUTF16ToUTF8String(
                              ArrayRef(Bytes.data(), Bytes.size()), Text))
    return errorFor(Problem::BadUTF16);
  return Text;
}

std::optional<std::string> Encoding::encode(StringRef Text) const {
  if (!converts() || Text.empty())
    return Text.str();
  if (Kind == Form::Stray) {
    std::string Bytes = llvm::join(llvm::split(Text, InertBackslash), "\\");
    for (const auto &[Stray, StandIn] : StandIns)
      Bytes = llvm::join(llvm::split(Bytes, StandIn), StringRef(&Stray, 1));
    return Bytes;
  }
  if (Kind == Form::CodePage) {
    ErrorOr<std::string> Bytes = convert(Text, CodePage, Direction::Encode);
    return Bytes ? std::optional(std::move(*Bytes)) : std::nullopt;
  }
  SmallVector<llvm::UTF16> Units;
  if (!llvm::convertUTF8ToUTF16String(Text, Units))
    return std::nullopt;
  std::string Bytes(2 * Units.size(), '\0');
  for (auto [I, Unit] : llvm::enumerate(Units))
    llvm::support::endian::write16(&Bytes[2 * I], Unit,
                                   Kind == Form::UTF16LE
                                       ? llvm::endianness::little
                                       : llvm::endianness::big);
  return Bytes;
}

} // namespace clang::tidy::d3d12::audit
