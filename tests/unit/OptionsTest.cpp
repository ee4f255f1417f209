#include "checks/model/Options.h"
#include "gmock/gmock.h"

namespace clang::tidy::d3d12 {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::StartsWith;

class OptionsTest : public testing::Test {
protected:
  /// The error, or nothing.
  std::string set(llvm::StringRef Name, llvm::StringRef Text) {
    for (const OptionSpec &Spec : optionSpecs())
      if (Spec.Name == Name)
        return llvm::toString(Spec.Parse(Text, Opts));
    return "no such option";
  }

  Options Opts;
};

TEST_F(OptionsTest, TheListedDefaultsAreTheRealOnes) {
  auto Values = [](const Options &O) {
    return std::tuple(O.SmartPointer, O.SmartPointerHeader, O.RewriteGlobals,
                      O.OnlyInsertReleases, O.AssumeBorrowedArguments,
                      O.AssumeFailedWaitLosesDevice, O.DumpFacts);
  };
  for (const OptionSpec &Spec : optionSpecs())
    EXPECT_EQ(set(Spec.Name, Spec.Default), "") << Spec.Name.str();
  EXPECT_EQ(Values(Opts), Values(Options()));
}

TEST_F(OptionsTest, FlagsTakeWordsAndDigits) {
  for (auto [Text, Value] :
       {std::pair("true", true), {"0", false}, {"1", true}, {"Off", false}}) {
    EXPECT_EQ(set("RewriteGlobals", Text), "");
    EXPECT_EQ(Opts.RewriteGlobals, Value) << Text;
  }
}

TEST_F(OptionsTest, ListsTakeAnySeparatorAndSpaces) {
  EXPECT_EQ(
      set("ConsumingFunctions", " Retire ;::gfx::Bin::Put(2),\nDrop (1);"), "");
  EXPECT_THAT(Opts.Consumes, ElementsAre(FieldsAre("Retire", 0),
                                         FieldsAre("::gfx::Bin::Put", 2),
                                         FieldsAre("Drop", 1)));
}

TEST_F(OptionsTest, APairHasTwoSides) {
  EXPECT_EQ(set("HandlePairs", "Heap::Take(2) / Heap::Give"), "");
  EXPECT_THAT(Opts.AcquiresHandle, ElementsAre(FieldsAre("Heap::Take", 2)));
  EXPECT_THAT(Opts.ReleasesHandle, ElementsAre(FieldsAre("Heap::Give", 0)));
}

TEST_F(OptionsTest, ABareHeaderGetsAngleBrackets) {
  for (auto [Text, Header] : {std::pair("gfx/Ref.h", "<gfx/Ref.h>"),
                              {"<Ref.h>", "<Ref.h>"},
                              {"\"Ref.h\"", "\"Ref.h\""}}) {
    EXPECT_EQ(set("SmartPointerHeader", Text), "");
    EXPECT_EQ(Opts.SmartPointerHeader, Header);
  }
}

TEST_F(OptionsTest, ABadValueSaysWhatIsExpected) {
  for (auto [Name, Text] : {std::pair("RewriteGlobals", "2"),
                            {"RewriteGlobals", ""},
                            {"SmartPointer", ""},
                            {"SmartPointer", "gfx::"},
                            {"SmartPointer", "Ref<T>"},
                            {"SmartPointerHeader", "<Ref.h\""},
                            {"SmartPointerHeader", "a.h\nb.h"},
                            {"ThrowingFunctions", "Throw If"},
                            {"ThrowingFunctions", "Throw*"},
                            {"ConsumingFunctions", "Retire(0)"},
                            {"ConsumingFunctions", "Retire()"},
                            {"ConsumingFunctions", "Retire(1"},
                            {"HandlePairs", "Take"},
                            {"HandlePairs", "A/B/C"}})
    EXPECT_THAT(set(Name, Text), StartsWith("expected "))
        << Name << ": " << Text;
}

} // namespace
} // namespace clang::tidy::d3d12
