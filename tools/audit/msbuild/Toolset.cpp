// What Visual Studio's own project files do to a compile command.

#include "tools/audit/msbuild/Toolset.h"
#include "tools/audit/parse/Snapshot.h"

namespace clang::tidy::d3d12::audit::msbuild {

static constexpr llvm::StringLiteral DefaultProps = R"xml(<Project>
<Import Project="$(ForceImportBeforeCppDefaultProps)"
        Condition="Exists('$(ForceImportBeforeCppDefaultProps)')"/>
<PropertyGroup>
  <DirectoryBuildPropsPath Condition="'$(DirectoryBuildPropsPath)' == ''">$([MSBuild]::GetPathOfFileAbove('Directory.Build.props', '$(MSBuildProjectDirectory)'))</DirectoryBuildPropsPath>
</PropertyGroup>
<Import Project="$(DirectoryBuildPropsPath)"
        Condition="'$(ImportDirectoryBuildProps)' != 'false' and Exists('$(DirectoryBuildPropsPath)')"/>
<PropertyGroup>
  <SolutionDir Condition="'$(SolutionDir)' == ''">$(ProjectDir)</SolutionDir>
  <SolutionName Condition="'$(SolutionName)' == ''">$(ProjectName)</SolutionName>
  <ConfigurationType Condition="'$(ConfigurationType)' == ''">Application</ConfigurationType>
  <PlatformToolset Condition="'$(PlatformToolset)' == ''">$(DefaultPlatformToolset)</PlatformToolset>
  <PlatformName>$(Platform)</PlatformName>
  <ConfigurationName>$(Configuration)</ConfigurationName>
  <PlatformShortName>$(Platform.ToLower())</PlatformShortName>
  <PlatformShortName Condition="$(PlatformShortName.EndsWith('.x64'))">x64</PlatformShortName>
  <PlatformShortName Condition="'$(Platform)' == 'Win32'">x86</PlatformShortName>
  <PlatformTarget>$(PlatformShortName)</PlatformTarget>
  <PlatformArchitecture>32</PlatformArchitecture>
  <PlatformArchitecture Condition="$(Platform.Contains('64'))">64</PlatformArchitecture>
</PropertyGroup>
<Import Project="$(ForceImportAfterCppDefaultProps)"
        Condition="Exists('$(ForceImportAfterCppDefaultProps)')"/>
</Project>)xml";

static constexpr llvm::StringLiteral Props = R"xml(<Project>
<Import Project="$(ForceImportBeforeCppProps)" Condition="Exists('$(ForceImportBeforeCppProps)')"/>
<PropertyGroup>
  <_PlatformFolder Condition="'$(Platform)' != 'Win32'">$(Platform)\</_PlatformFolder>
  <IntDir Condition="'$(IntDir)' == ''">$(_PlatformFolder)$(Configuration)\</IntDir>
  <OutDir Condition="'$(OutDir)' == ''">$(SolutionDir)$(_PlatformFolder)$(Configuration)\</OutDir>
  <TargetName Condition="'$(TargetName)' == ''">$(ProjectName)</TargetName>
  <ShortProjectName>$(ProjectName)</ShortProjectName>
  <GeneratedFilesDir Condition="'$(GeneratedFilesDir)' == ''">Generated Files\</GeneratedFilesDir>
  <PlatformToolsetVersion>143</PlatformToolsetVersion>
  <PlatformToolsetVersion Condition="$(PlatformToolset.StartsWith('v'))">$(PlatformToolset.Substring(1).Replace('_xp', ''))</PlatformToolsetVersion>
  <WindowsTargetPlatformVersion Condition="'$(WindowsTargetPlatformVersion)' == ''">10.0</WindowsTargetPlatformVersion>
  <TargetPlatformVersion>$(WindowsTargetPlatformVersion)</TargetPlatformVersion>
  <TargetPlatformVersion Condition="'$(TargetPlatformVersion)' == '10.0'">10.0.26100.0</TargetPlatformVersion>
  <CharacterSet Condition="'$(CharacterSet)' == '' and '$(ApplicationType)' == 'Windows Store'">Unicode</CharacterSet>
</PropertyGroup>
<ItemDefinitionGroup>
  <ClCompile>
    <ExceptionHandling Condition="'%(ExceptionHandling)' == ''">Sync</ExceptionHandling>
    <PrecompiledHeaderFile Condition="'%(PrecompiledHeaderFile)' == ''">stdafx.h</PrecompiledHeaderFile>
    <RuntimeLibrary Condition="'%(RuntimeLibrary)' == '' and '$(UseDebugLibraries)' == 'true'">MultiThreadedDebugDLL</RuntimeLibrary>
    <RuntimeLibrary Condition="'%(RuntimeLibrary)' == ''">MultiThreadedDLL</RuntimeLibrary>
    <PreprocessorDefinitions Condition="'$(CharacterSet)' == 'Unicode'">_UNICODE;UNICODE;%(PreprocessorDefinitions)</PreprocessorDefinitions>
    <PreprocessorDefinitions Condition="'$(CharacterSet)' == 'MultiByte'">_MBCS;%(PreprocessorDefinitions)</PreprocessorDefinitions>
    <PreprocessorDefinitions Condition="'$(ConfigurationType)' == 'DynamicLibrary'">_WINDLL;%(PreprocessorDefinitions)</PreprocessorDefinitions>
    <PreprocessorDefinitions Condition="'$(UseOfMfc)' == 'Dynamic'">_AFXDLL;%(PreprocessorDefinitions)</PreprocessorDefinitions>
  </ClCompile>
</ItemDefinitionGroup>
<ItemDefinitionGroup Condition="'$(ApplicationType)' == 'Windows Store'">
  <ClCompile>
    <PrecompiledHeader>Use</PrecompiledHeader>
    <PrecompiledHeaderFile>pch.h</PrecompiledHeaderFile>
    <AdditionalIncludeDirectories>$(ProjectDir);$(GeneratedFilesDir);$(IntDir);%(AdditionalIncludeDirectories)</AdditionalIncludeDirectories>
    <PreprocessorDefinitions>WINAPI_FAMILY=WINAPI_FAMILY_APP;%(PreprocessorDefinitions)</PreprocessorDefinitions>
  </ClCompile>
</ItemDefinitionGroup>
<Import Project="$(ForceImportAfterCppProps)" Condition="Exists('$(ForceImportAfterCppProps)')"/>
</Project>)xml";

// A makefile project tells the editor in NMake* how its sources are compiled.
static constexpr llvm::StringLiteral Targets = R"xml(<Project>
<Import Project="$(ForceImportBeforeCppTargets)" Condition="Exists('$(ForceImportBeforeCppTargets)')"/>
<Import Project="$(MSBuildProjectFullPath).user" Condition="Exists('$(MSBuildProjectFullPath).user')"/>
<PropertyGroup>
  <IntDir>$([MSBuild]::EnsureTrailingSlash('$(IntDir)'))</IntDir>
  <OutDir>$([MSBuild]::EnsureTrailingSlash('$(OutDir)'))</OutDir>
  <IntermediateOutputPath Condition="'$(IntermediateOutputPath)' == ''">$(IntDir)</IntermediateOutputPath>
  <OutputPath Condition="'$(OutputPath)' == ''">$(OutDir)</OutputPath>
  <TargetDir>$([MSBuild]::NormalizeDirectory('$(OutDir)'))</TargetDir>
  <DirectoryBuildTargetsPath Condition="'$(DirectoryBuildTargetsPath)' == ''">$([MSBuild]::GetPathOfFileAbove('Directory.Build.targets', '$(MSBuildProjectDirectory)'))</DirectoryBuildTargetsPath>
</PropertyGroup>
<ItemDefinitionGroup Condition="'$(ConfigurationType)' == 'Makefile'">
  <ClCompile>
    <PreprocessorDefinitions>%(PreprocessorDefinitions);$(NMakePreprocessorDefinitions)</PreprocessorDefinitions>
    <AdditionalIncludeDirectories>%(AdditionalIncludeDirectories);$(NMakeIncludeSearchPath)</AdditionalIncludeDirectories>
    <ForcedIncludeFiles>%(ForcedIncludeFiles);$(NMakeForcedIncludes)</ForcedIncludeFiles>
    <AdditionalOptions>%(AdditionalOptions) $(AdditionalOptions)</AdditionalOptions>
  </ClCompile>
</ItemDefinitionGroup>
<Import Project="$(DirectoryBuildTargetsPath)"
        Condition="'$(ImportDirectoryBuildTargets)' != 'false' and Exists('$(DirectoryBuildTargetsPath)')"/>
<Import Project="$(ForceImportAfterCppTargets)" Condition="Exists('$(ForceImportAfterCppTargets)')"/>
</Project>)xml";

static constexpr std::pair<StringRef, StringRef> Models[] = {
    {"Microsoft.Cpp.Default.props", DefaultProps},
    {"Microsoft.Cpp.props", Props},
    {"Microsoft.Cpp.targets", Targets}};

/// Those of Visual Studio 2022.
static constexpr std::pair<StringRef, StringRef> Constants[] = {
    {"DefaultPlatformToolset", "v143"},
    {"ExternalIncludePath", ""},
    {"IncludePath", ""},
    {"MSBuildAssemblyVersion", "17.0"},
    {"MSBuildRuntimeType", "Full"},
    {"MSBuildToolsVersion", "Current"},
    {"MSBuildVersion", "17.14.0"},
    {"OS", "Windows_NT"},
    {"VCToolsVersion", "14.44.35207"},
    {"VisualStudioVersion", "17.0"}};

static constexpr StringRef InstalledFolders[] = {"DevEnvDir",
                                                 "FrameworkSdkDir",
                                                 "MSBuildBinPath",
                                                 "MSBuildExtensionsPath",
                                                 "MSBuildExtensionsPath32",
                                                 "MSBuildProgramFiles32",
                                                 "MSBuildToolsPath",
                                                 "UniversalCRT_IncludePath",
                                                 "UserRootDir",
                                                 "VC_IncludePath",
                                                 "VC_VC_IncludePath",
                                                 "VCInstallDir",
                                                 "VCTargetsPath",
                                                 "VCToolsInstallDir",
                                                 "VSInstallDir",
                                                 "VsInstallRoot",
                                                 "WindowsSDK_IncludePath",
                                                 "WindowsSdkDir"};

static const std::string &toolsetFolder() {
  static const std::string Folder =
      withSlash(fullPath(Snapshot::memoryPath("visual-studio"), ""));
  return Folder;
}

Table initialProperties(StringRef Path) {
  Table Properties;
  for (auto [Name, Value] : Constants)
    Properties.set(Name, Value.str());
  for (StringRef Name : InstalledFolders)
    Properties.set(Name, toolsetFolder() + Name.str() + "/");
  std::string Folder = withSlash(folderOf(Path));
  const std::pair<StringRef, StringRef> FromPath[] = {
      {"MSBuildProjectDirectory", folderOf(Path)},
      {"MSBuildProjectDirectoryNoRoot", folderOf(Path).split('/').second},
      {"MSBuildProjectExtension", extensionOf(Path)},
      {"MSBuildProjectFile", fileNameOf(Path)},
      {"MSBuildProjectFullPath", Path},
      {"MSBuildProjectName", stemOf(Path)},
      {"MSBuildStartupDirectory", folderOf(Path)},
      {"ProjectDir", Folder},
      {"ProjectExt", extensionOf(Path)},
      {"ProjectFileName", fileNameOf(Path)},
      {"ProjectName", stemOf(Path)},
      {"ProjectPath", Path}};
  for (auto [Name, Value] : FromPath)
    Properties.set(Name, escape(Value));
  return Properties;
}

bool isInToolset(StringRef Path) { return Path.starts_with(toolsetFolder()); }

std::optional<ToolsetFile> toolsetFile(StringRef Path) {
  for (auto [Name, Text] : Models)
    if (fileNameOf(Path).equals_insensitive(Name))
      return ToolsetFile{toolsetFolder() + Name.str(), Text};
  return std::nullopt;
}

} // namespace clang::tidy::d3d12::audit::msbuild
