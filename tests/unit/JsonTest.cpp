#include "checks/project/Json.h"
#include "checks/project/Fields.h"
#include "llvm/Support/FormatVariadic.h"
#include "gmock/gmock.h"

namespace clang::tidy::d3d12 {
namespace {

using llvm::json::Value;
using testing::ElementsAre;

/// As the cache does it.
Value throughText(const Value &Given) {
  return llvm::cantFail(llvm::json::parse(llvm::formatv("{0}", Given).str()));
}

/// Not UTF-8, with a null byte, a quote and a line ending.
std::string oddBytes() { return {"caf\xE9\0\"\r\n\xFF", 9}; }

UnitFacts someFacts() {
  const Position Where{oddBytes(), 4'000'000'000U};
  UnitFacts Facts;
  StorageFacts &Field = Facts.Table.Storage["key"];
  Field.Name = "heap";
  Field.Flags = StorageFacts::Shared | StorageFacts::Owns;
  Field.Filled = {{Where, "filled"}};
  Field.LendsTo = {"", "other"};
  Facts.Table.Owners["Pool"].Incomplete = true;
  SharedRewrite &Rewrite = Facts.Rewrites.emplace_back();
  Rewrite.Changes.Uses[Where] = {{Where, 3, oddBytes()}};
  Rewrite.Changes.Refusal = Note{Where, "refused"};
  Facts.Rewrites.emplace_back();
  Facts.Silences.push_back({Where, 5});
  return Facts;
}

TEST(JsonTest, AUnitComesBackWithEveryByte) {
  const UnitFacts Given = someFacts();
  const std::optional<UnitFacts> Read =
      unitFromJson(throughText(toJson(Given)));
  ASSERT_TRUE(Read);
  const StorageFacts &Field = Read->Table.Storage.at("key");
  EXPECT_EQ(Field.Name, "heap");
  EXPECT_EQ(Field.Flags, StorageFacts::Shared | StorageFacts::Owns);
  EXPECT_EQ(Field.Filled.at(0).Where.File, oddBytes());
  EXPECT_EQ(Field.Filled.at(0).Where.Offset, 4'000'000'000U);
  EXPECT_THAT(Field.LendsTo, ElementsAre("", "other"));
  EXPECT_TRUE(Read->Table.Owners.at("Pool").Incomplete);
  EXPECT_EQ(Read->Rewrites.at(0).Changes.Uses.begin()->second,
            Given.Rewrites[0].Changes.Uses.begin()->second);
  EXPECT_TRUE(Read->Rewrites.at(0).Changes.Refusal);
  EXPECT_FALSE(Read->Rewrites.at(1).Changes.Refusal);
  EXPECT_EQ(Read->Silences.at(0).Checks, 5U);
}

TEST(JsonTest, ADamagedUnitIsRejected) {
  const Value Whole = toJson(someFacts());
  Value Cut = Whole;
  Cut.getAsArray()->pop_back();
  EXPECT_FALSE(unitFromJson(Cut));
  for (size_t Index = 0; Index != Whole.getAsArray()->size(); ++Index) {
    Value Wrong = Whole;
    (*Wrong.getAsArray())[Index] = llvm::json::Array{"text"};
    EXPECT_FALSE(unitFromJson(Wrong)) << Index;
  }
  EXPECT_FALSE(unitFromJson(nullptr));
  EXPECT_FALSE(contractFromJson(Whole));
}

class ContractJsonTest : public testing::Test {
protected:
  static constexpr unsigned OnSuccess = unsigned(Outcome::Zero);

  Effect &add(PortPath::RootKind Root) {
    Port &New = Given.Ports.emplace_back();
    New.Path.Root = Root;
    return New.On[OnSuccess];
  }
  Contract read() const {
    return contractFromJson(throughText(toJson(withoutFields(Given))))
        .value_or(Contract());
  }

  Contract Given;
};

TEST_F(ContractJsonTest, OnlyParametersAndTheResultTravel) {
  Given.Outcomes = OutcomeSet::Zero | OutcomeSet::Throws;
  add(PortPath::This).Before = Effect::Releases;
  add(PortPath::Parameter).Before = Effect::AddsRef;
  add(PortPath::Result) = {Effect::Keeps, Effect::Alias, Fate::None, Fact::None,
                           1};
  const Contract Read = read();
  EXPECT_TRUE(Read.Imported);
  EXPECT_EQ(Read.Outcomes, Given.Outcomes);
  ASSERT_EQ(Read.Ports.size(), 2U);
  EXPECT_EQ(Read.Ports[0].On[OnSuccess].Before, Effect::AddsRef);
  // The result is still the parameter, under its new number.
  EXPECT_EQ(Read.Ports[1].On[OnSuccess],
            (Effect{Effect::Keeps, Effect::Alias, Fate::None, Fact::None, 0}));
}

TEST_F(ContractJsonTest, AnAliasOfAFieldGivesNoReference) {
  add(PortPath::This);
  add(PortPath::Result) = {Effect::Keeps, Effect::Alias, Fate::None, Fact::None,
                           0};
  const Contract Read = read();
  ASSERT_EQ(Read.Ports.size(), 1U);
  EXPECT_NE(Read.Ports[0].On[OnSuccess].After, Effect::Alias);
  EXPECT_FALSE(Read.Ports[0].On[OnSuccess].givesReference());
}

} // namespace
} // namespace clang::tidy::d3d12
