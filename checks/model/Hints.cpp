#include "checks/model/Hints.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::d3d12 {

using llvm::StringRef;

/// In the order of Hint. A '*' stands for the rest of a word.
static constexpr StringRef Table[] = {
    ("*release* *destr* *delet* garbage trash free defer retire* dispos* "
     "discard* adopt* attach* own owner* consume* recycle* wrap*"),
    ("add set register* insert* hold* track push* store* cache* keep* retain* "
     "*queue create* init*"),
    "ref refs addref retain*",
    "create* get* query* open* make* new acquire* load* enum* find* alloc*",
    "init* *create* setup start* open*",
    ("resize* reload* recreate* rebuild* realloc* refresh* grow* recompil* "
     "changed"),
    ("*destr* shutdown *release* clean* term terminat* uninit* deinit* dispos* "
     "close free quit invalidate* fini final finaliz* finalis* teardown down "
     "unload* exit *delet*"),
    "lib libs library libraries dll dlls dl",
    "get is has count size",
    "id handle key",
    "throw",
    "*wait* flush* sync* idle finish* drain* stall* block* fence* present",
    "lost loss removed removal recover* restore*"};

/// Takes "HTTP" or "Server" off the front of \p Name.
static StringRef takeWord(StringRef &Name) {
  Name = Name.drop_until(llvm::isAlpha);
  size_t Length = Name.take_while(llvm::isUpper).size();
  const size_t Lower = Name.drop_front(Length).take_while(llvm::isLower).size();
  if (Length <= 1)
    Length += Lower;
  else if (Lower)
    --Length;
  const StringRef Word = Name.take_front(Length);
  Name = Name.drop_front(Length);
  return Word;
}

static bool matches(StringRef Pattern, StringRef Word) {
  const bool AnyStart = Pattern.consume_front("*");
  const bool AnyEnd = Pattern.consume_back("*");
  if (AnyStart)
    return AnyEnd ? Word.contains_insensitive(Pattern)
                  : Word.ends_with_insensitive(Pattern);
  return AnyEnd ? Word.starts_with_insensitive(Pattern)
                : Word.equals_insensitive(Pattern);
}

bool suggests(StringRef Name, Hint Which) {
  for (StringRef Word; !(Word = takeWord(Name)).empty();)
    if (llvm::any_of(llvm::split(Table[unsigned(Which)], ' '),
                     [&](StringRef Pattern) { return matches(Pattern, Word); }))
      return true;
  return false;
}

} // namespace clang::tidy::d3d12
