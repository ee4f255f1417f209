// Prints what the audit's converter makes of each pair of arguments: a code page, and bytes in hexadecimal.
// With a '+' before the code page, the bytes are UTF-8 that is to be stored in it.
#include "tools/audit/parse/Encoding.cpp"
#include <cstdio>

// All that it needs of LLVM's libraries, which Debian does not have for Windows.
bool llvm::getAsUnsignedInteger(StringRef Text, unsigned, unsigned long long &Result) {
  char Rest;
  return std::sscanf(Text.str().c_str(), "%llu%c", &Result, &Rest) != 1;
}

int main(int Count, char **Words) {
  using namespace clang::tidy::d3d12::audit;
  for (int I = 1; I + 1 < Count; I += 2) {
    const std::string Bytes = llvm::fromHex(Words[I + 1]);
    if (*Words[I] == '+') {
      const auto Stored = convert(Bytes, Words[I] + 1, Direction::Encode);
      std::puts(Stored ? "stored" : "refused");
      continue;
    }
    const auto Text = convert(Bytes, Words[I], Direction::Decode);
    if (!Text) {
      std::puts(Text.getError().message().c_str());
      continue;
    }
    const auto Back = convert(*Text, Words[I], Direction::Encode);
    std::printf("%s %s\n", Text->c_str(), Back && *Back == Bytes ? "and back" : "and not back");
  }
}
