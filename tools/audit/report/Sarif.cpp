// The report for code scanning services.

#include "tools/audit/report/Sarif.h"
#include "checks/report/Finding.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12::audit {

using json::Array;
using json::Object;

/// Brackets would make a link, and braces a placeholder.
static Object message(StringRef Text) {
  std::string Escaped;
  for (char C : readable(Text)) {
    if (C == '[' || C == ']')
      Escaped += '\\';
    Escaped.append(C == '{' || C == '}' ? 2 : 1, C);
  }
  return Object{{"text", std::move(Escaped)}};
}

static std::string percentEncode(StringRef Path, StringRef AlsoPlain) {
  std::string URI;
  for (char C : Path)
    if (llvm::isAlnum(C) || StringRef("-._~/").contains(C) ||
        AlsoPlain.contains(C))
      URI += C;
    else
      URI += "%" + llvm::toHex(StringRef(&C, 1));
  return URI;
}

static std::string fileURI(StringRef Path) {
  std::string Slashed = llvm::sys::path::convert_to_slash(Path);
  return "file:///" + percentEncode(StringRef(Slashed).ltrim('/'), ":");
}

namespace {

class Writer {
public:
  explicit Writer(Places &Where) : Where(Where) {}

  Object result(const Finding &F) {
    Object Result{
        {"ruleId", F.Check},
        {"level", F.IsRemark ? "note" : "warning"},
        {"message", message(F.Main.Text)},
        {"locations", Array{location(F.Main)}},
        {"partialFingerprints", Object{{"d3d12Audit/v1", F.Fingerprint}}}};
    Array Steps, Related;
    for (const Message &Note : F.Notes) {
      if (StringRef(Note.Text).starts_with("no fix offered:")) {
        Related.push_back(step(Note));
        (*Related.back().getAsObject())["id"] = Related.size();
      } else {
        Steps.push_back(Object{{"location", step(Note)}});
      }
    }
    if (!Steps.empty()) {
      Steps.push_back(Object{{"location", step(F.Main)}});
      Object Thread{{"locations", std::move(Steps)}};
      Result["codeFlows"] =
          Array{Object{{"threadFlows", Array{std::move(Thread)}}}};
    }
    if (!Related.empty())
      Result["relatedLocations"] = std::move(Related);
    if (!F.Edits.empty())
      Result["fixes"] = Array{fix(F.Edits)};
    return Result;
  }

  Object notification(const Failure &F) {
    Object Physical{{"artifactLocation", artifact(F.File)}};
    return Object{{"level", "error"},
                  {"message", message(F.Cause)},
                  {"locations",
                   Array{Object{{"physicalLocation", std::move(Physical)}}}}};
  }

private:
  Object artifact(StringRef File) {
    if (std::optional<std::string> Relative = pathBelow(Where.root(), File))
      return Object{{"uri", percentEncode(*Relative, "")},
                    {"uriBaseId", "%SRCROOT%"}};
    return Object{{"uri", fileURI(File)}};
  }

  Object region(StringRef File, unsigned Begin, unsigned End) {
    auto Line = [&](unsigned Offset) {
      return Where.locate(File, Offset).getSpellingLineNumber();
    };
    auto Column = [&](unsigned Offset) {
      SmallVector<llvm::UTF16> Units;
      llvm::convertUTF8ToUTF16String(
          readable(Where.lineAround(File, Offset).first), Units);
      return Units.size() + 1;
    };
    return Object{{"startLine", Line(Begin)},
                  {"startColumn", Column(Begin)},
                  {"endLine", Line(End)},
                  {"endColumn", Column(End)}};
  }

  /// Covers the word that the message points at.
  Object location(const Message &M) {
    if (M.File.empty())
      return {};
    StringRef Rest = Where.lineAround(M.File, M.Offset).second;
    size_t Word =
        Rest.take_while([](char C) { return llvm::isAlnum(C) || C == '_'; })
            .size();
    unsigned End = M.Offset + std::max<size_t>(Word, !Rest.empty());
    return Object{{"physicalLocation",
                   Object{{"artifactLocation", artifact(M.File)},
                          {"region", region(M.File, M.Offset, End)}}}};
  }

  Object step(const Message &M) {
    Object Location = location(M);
    Location["message"] = message(M.Text);
    return Location;
  }

  Object fix(const Fix &Edits) {
    std::map<StringRef, Array> ByFile;
    for (const tooling::Replacement &R : Edits)
      ByFile[R.getFilePath()].push_back(
          Object{{"deletedRegion", region(R.getFilePath(), R.getOffset(),
                                          R.getOffset() + R.getLength())},
                 {"insertedContent",
                  Object{{"text", readable(R.getReplacementText())}}}});
    Array Changes;
    for (auto &[File, Replacements] : ByFile)
      Changes.push_back(Object{{"artifactLocation", artifact(File)},
                               {"replacements", std::move(Replacements)}});
    return Object{{"artifactChanges", std::move(Changes)}};
  }

  Places &Where;
};

} // namespace

static Array rules() {
  Array Rules;
  for (const auto &[Name, Description] : AllChecks) {
    Object Rule{{"id", Name}};
    for (StringRef Key : {"shortDescription", "fullDescription", "help"})
      Rule[Key] = message(Description);
    Rules.push_back(std::move(Rule));
  }
  return Rules;
}

json::Value toSarif(ArrayRef<Finding> Findings, ArrayRef<Failure> Failures,
                    Places &Where) {
  Writer Write(Where);
  Array Results, Notifications;
  for (const Finding &F : Findings)
    Results.push_back(Write.result(F));
  for (const Failure &F : Failures)
    Notifications.push_back(Write.notification(F));
  Object Driver{{"name", "d3d12-audit"},
                {"semanticVersion", D3D12_TIDY_VERSION},
                {"rules", rules()}};
  Object Invocation{{"executionSuccessful", Failures.empty()},
                    {"toolExecutionNotifications", std::move(Notifications)}};
  Object Root{{"uri", StringRef(fileURI(Where.root())).rtrim('/').str() + "/"}};
  Object Run{{"tool", Object{{"driver", std::move(Driver)}}},
             {"invocations", Array{std::move(Invocation)}},
             {"originalUriBaseIds", Object{{"%SRCROOT%", std::move(Root)}}},
             {"columnKind", "utf16CodeUnits"},
             {"results", std::move(Results)}};
  return Object{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                {"version", "2.1.0"},
                {"runs", Array{std::move(Run)}}};
}

} // namespace clang::tidy::d3d12::audit
