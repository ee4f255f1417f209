// Linked in place of clangTidyMain, to do on Linux what InitLLVM does on
// Windows: it drops its arguments for those of the process.

#include <fstream>
#include <string>
#include <vector>

#define TIDY_MAIN "_ZN5clang4tidy13clangTidyMainEiPPKc"
int realMain(int, const char **) asm("__real_" TIDY_MAIN);
int wrappedMain(int, const char **) asm("__wrap_" TIDY_MAIN);

int wrappedMain(int, const char **) {
  std::ifstream Line("/proc/self/cmdline");
  std::vector<std::string> Words;
  for (std::string Word; std::getline(Line, Word, '\0');)
    Words.push_back(Word);
  std::vector<const char *> Arguments;
  Arguments.reserve(Words.size());
  for (const std::string &Word : Words)
    Arguments.push_back(Word.c_str());
  return realMain(static_cast<int>(Arguments.size()), Arguments.data());
}
