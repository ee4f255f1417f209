// Where the generator says what it started, what it finished and what failed.
#pragma once

#include "mips/Platform.h"

#include <functional>
#include <string>

namespace mipgen
{

enum class LogLevel
{
    Info,
    Error,
};

using LogSink = std::function<void(LogLevel, const std::string&)>;

// Sends this thread's log to `sink`, in place of stderr, for as long as it lives.
class ScopedLogSink
{
public:
    explicit ScopedLogSink(LogSink sink);
    ~ScopedLogSink();
    ScopedLogSink(const ScopedLogSink&) = delete;
    ScopedLogSink& operator=(const ScopedLogSink&) = delete;

private:
    LogSink m_sink;
    const LogSink* m_previous;
};

void LogInfo(const std::string& message);

// Logs FailureText and returns `hr`, so that an error path is one statement.
HRESULT LogFailure(const std::string& call, HRESULT hr, const std::string& detail = {});

// "CreateFence failed with 0x8007000E (E_OUTOFMEMORY)"
std::string FailureText(const std::string& call, HRESULT hr);

// The message in an error blob, which may be null.
// It is inline so that the checks see that it does not keep the blob.
inline std::string BlobText(ID3DBlob* blob)
{
    if (!blob)
        return {};
    std::string text(static_cast<const char*>(blob->GetBufferPointer()), blob->GetBufferSize());
    while (!text.empty() && (text.back() == '\0' || text.back() == '\n'))
        text.pop_back();
    return text;
}

} // namespace mipgen
