// Stand-ins for the headers that the shader compiler would write.

#include "tools/audit/msbuild/Shaders.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::d3d12::audit::msbuild {

namespace {

struct Shader {
  std::string Header, Variable, EntryPoint;
};

} // namespace

static std::vector<Shader> shadersOfItem(const ItemList &List, const Item &I) {
  return {{List.value(I, "HeaderFileOutput"), List.value(I, "VariableName"),
           List.value(I, "EntryPointName")}};
}

static std::vector<Shader> shadersOfCommand(const ItemList &List,
                                            const Item &I) {
  static constexpr std::pair<StringRef, std::string Shader::*> Flags[] = {
      {"Fh", &Shader::Header},
      {"Vn", &Shader::Variable},
      {"E", &Shader::EntryPoint}};
  std::vector<Shader> Shaders;
  std::string Script = List.value(I, "Command");
  for (StringRef Line : llvm::split(Script, '\n')) {
    if (!Line.contains_insensitive("fxc") && !Line.contains_insensitive("dxc"))
      continue;
    Shader &S = Shaders.emplace_back();
    std::vector<std::string> Words = splitCommand(Line);
    for (size_t At = 0; At < Words.size(); ++At)
      for (auto [Flag, Field] : Flags)
        if (std::optional<StringRef> Value = takeFlag(Words, At, Flag))
          S.*Field = *Value;
  }
  return Shaders;
}

void addShaderHeaders(const EvaluatedProject &Project, Context &C,
                      std::map<std::string, std::string> &Headers) {
  for (auto [Type, ShadersOf] : {std::pair("FxCompile", &shadersOfItem),
                                 std::pair("CustomBuild", &shadersOfCommand)}) {
    const ItemList &List = Project.list(Type);
    for (const Item &I : List.Items) {
      if (!C.spend(List.Definition.bytes()) ||
          List.isTrue(I, "ExcludedFromBuild"))
        continue;
      for (Shader &S : ShadersOf(List, I)) {
        // Without a header this is the project's folder, which is there.
        std::string Path = C.resolve(S.Header, Project.folder());
        if (C.find(Path))
          continue;
        if (S.Variable.empty())
          S.Variable = "g_" + (S.EntryPoint.empty() ? "main" : S.EntryPoint);
        Headers[Path] =
            "const unsigned char " + S.Variable + "[] = {68, 88, 66, 67};\n";
      }
    }
  }
}

} // namespace clang::tidy::d3d12::audit::msbuild
