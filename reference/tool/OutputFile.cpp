#include "tool/OutputFile.h"

#include <cerrno>
#include <random>
#include <stdexcept>
#include <system_error>
#include <utility>

namespace fs = std::filesystem;

namespace mipgen
{
namespace
{

std::string LastError()
{
    return std::generic_category().message(errno);
}

// Follows links, so that the file they lead to is replaced and they are not.
fs::path Resolve(const std::string& path)
{
    std::error_code error;
    const fs::path absolute = fs::absolute(fs::u8path(path), error);
    const fs::path resolved = fs::weakly_canonical(absolute, error);
    return error ? absolute : resolved;
}

} // namespace

OutputFile::OutputFile(std::string path) : m_name(std::move(path)), m_target(Resolve(m_name))
{
    std::error_code error;
    const fs::file_status status = fs::status(m_target, error);
    if (fs::exists(status))
    {
        // A rename would replace a device or a read-only file without complaint.
        if (!fs::is_regular_file(status))
            Fail("it is not a regular file");
        if (!std::ofstream(m_target, std::ios::binary | std::ios::app))
            Fail(LastError());
    }
    else if (status.type() != fs::file_type::not_found)
    {
        Fail(error.message());
    }

    m_temporary = m_target.parent_path() / (".mipgen-" + std::to_string(std::random_device()()) + ".tmp");
    m_stream.open(m_temporary, std::ios::binary);
    if (!m_stream)
        Fail(LastError());
    if (fs::exists(status))
        fs::permissions(m_temporary, status.permissions(), error);
}

OutputFile::~OutputFile()
{
    m_stream.close();
    std::error_code ignored;
    fs::remove(m_temporary, ignored);
}

bool OutputFile::Replaces(const std::string& path) const
{
    return Resolve(path) == m_target;
}

void OutputFile::Close()
{
    m_stream.close();
    if (!m_stream)
        Fail(LastError());
}

void OutputFile::Commit()
{
    std::error_code error;
    fs::rename(m_temporary, m_target, error);
    if (error)
        Fail(error.message());
}

void OutputFile::Fail(const std::string& reason) const
{
    throw std::runtime_error("cannot write '" + m_name + "': " + reason);
}

} // namespace mipgen
