// The report for code scanning services.

#include "tools/audit/report/Sarif.h"
#include "checks/report/Finding.h"
#include "tools/audit/report/Warnings.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Compression.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FormatVariadic.h"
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
    const SeverityInfo &Grade = infoOf(severityOf(F.Does));
    Object Result{
        {"ruleId", F.Check},
        {"level", Grade.Level},
        {"rank", Grade.Rank},
        {"properties", Object{{"severity", Grade.Name}}},
        {"message", message(F.Main.Text)},
        {"locations", Array{location(F.Main)}},
        {"partialFingerprints", Object{{"d3d12Audit/v1", F.Fingerprint}}}};
    Array Steps, Related;
    for (const Message &Note : F.Notes) {
      if (const StringRef Text = Note.Text;
          Text.starts_with("no fix offered:") || Text.starts_with("to fix:")) {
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

/// GitHub rejects a run of more than 25,000 results, and a file of more than
/// 10 MB after gzip.
class Budget {
public:
  bool admits(StringRef Result) {
    constexpr size_t MaxResults = 25'000, MaxBytes = 9'500'000, Chunk = 200'000;
    if (++Results > MaxResults || Packed + Result.size() > MaxBytes)
      return false;
    Pending += Result;
    if (Pending.size() >= Chunk)
      Packed += packedSize(std::exchange(Pending, {}));
    return true;
  }

private:
  static size_t packedSize(StringRef Text) {
    namespace zlib = llvm::compression::zlib;
    // Results are much alike, and shrink by far more than this.
    if (!zlib::isAvailable())
      return Text.size() / 5;
    SmallVector<uint8_t, 0> Bytes;
    zlib::compress(llvm::arrayRefFromStringRef(Text), Bytes);
    return Bytes.size();
  }

  size_t Results = 0, Packed = 0;
  std::string Pending;
};

} // namespace

static Array rules() {
  Array Rules;
  for (const CheckInfo &Each : AllChecks) {
    Object Rule{{"id", Each.Name},
                {"defaultConfiguration",
                 Object{{"level", infoOf(severityOf(Each.Does)).Level}}}};
    for (StringRef Key : {"shortDescription", "fullDescription", "help"})
      Rule[Key] = message(Each.Description);
    Rules.push_back(std::move(Rule));
  }
  return Rules;
}

size_t printSarif(raw_ostream &OS, ArrayRef<Finding> Findings,
                  ArrayRef<Failure> Failures, const SarifOptions &Options,
                  Places &Where) {
  Writer Write(Where);
  size_t LeftOut = Findings.size();
  json::OStream Out(OS, /*IndentSize=*/2);
  // One at a time and on one line: as a tree, a result takes 200 KB.
  auto Results = [&] {
    Budget Room;
    for (const Finding *F : bySeverity(Findings)) {
      const std::string Text =
          llvm::formatv("{0}", json::Value(Write.result(*F)));
      if (!Options.Unlimited && !Room.admits(Text))
        return;
      Out.rawValue(Text);
      --LeftOut;
    }
  };
  auto Notifications = [&] {
    for (const Failure &F : Failures)
      Out.value(Write.notification(F));
    if (LeftOut)
      Out.value(
          Object{{"level", "warning"},
                 {"message",
                  message("the " + counted(LeftOut, "least severe finding") +
                          " did not fit")}});
  };
  auto Run = [&] {
    Out.attribute(
        "tool",
        Object{{"driver", Object{{"name", "d3d12-audit"},
                                 {"semanticVersion", D3D12_TIDY_VERSION},
                                 {"rules", rules()}}}});
    // What follows the last slash would name one run of the category.
    if (!Options.Category.empty())
      Out.attribute(
          "automationDetails",
          Object{{"id", readable(Options.Category.rtrim('/')) + "/"}});
    Object Root{
        {"uri", StringRef(fileURI(Where.root())).rtrim('/').str() + "/"}};
    Out.attribute("originalUriBaseIds", Object{{"%SRCROOT%", std::move(Root)}});
    Out.attribute("columnKind", "utf16CodeUnits");
    Out.attributeArray("results", Results);
    Out.attributeArray("invocations", [&] {
      Out.object([&] {
        Out.attribute("executionSuccessful", Failures.empty());
        Out.attributeArray("toolExecutionNotifications", Notifications);
      });
    });
  };
  Out.object([&] {
    Out.attribute("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    Out.attribute("version", "2.1.0");
    Out.attributeArray("runs", [&] { Out.object(Run); });
  });
  OS << "\n";
  return LeftOut;
}

} // namespace clang::tidy::d3d12::audit
