#pragma once

#include <filesystem>
#include <fstream>
#include <string>

namespace mipgen
{

// A file that appears whole or not at all. It is written under another name, which is removed unless
// Commit() is reached. Every method throws std::runtime_error, with one line that names the file.
class OutputFile
{
public:
    // `path` is UTF-8.
    explicit OutputFile(std::string path);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    // Whether Commit() would replace the file at `path`, however that is spelled.
    bool Replaces(const std::string& path) const;

    // The file that Commit() would create or replace, with links followed.
    const std::filesystem::path& Target() const { return m_target; }

    std::ostream& Stream() { return m_stream; }

    // Reports a failed write, such as to a full disk.
    void Close();

    // Call after Close().
    void Commit();

private:
    [[noreturn]] void Fail(const std::string& reason) const;

    std::string m_name;
    std::filesystem::path m_target;
    std::filesystem::path m_temporary;
    std::ofstream m_stream;
};

} // namespace mipgen
