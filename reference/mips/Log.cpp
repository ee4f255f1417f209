#include "mips/Log.h"

#include <cstdio>
#include <utility>

namespace mipgen
{
namespace
{

thread_local const LogSink* t_sink = nullptr;

constexpr std::pair<HRESULT, const char*> kResultNames[] = {
    {E_FAIL, "E_FAIL"},
    {E_INVALIDARG, "E_INVALIDARG"},
    {E_NOINTERFACE, "E_NOINTERFACE"},
    {E_NOTIMPL, "E_NOTIMPL"},
    {E_OUTOFMEMORY, "E_OUTOFMEMORY"},
    {E_POINTER, "E_POINTER"},
    {DXGI_ERROR_DEVICE_HUNG, "DXGI_ERROR_DEVICE_HUNG"},
    {DXGI_ERROR_DEVICE_REMOVED, "DXGI_ERROR_DEVICE_REMOVED"},
    {DXGI_ERROR_DEVICE_RESET, "DXGI_ERROR_DEVICE_RESET"},
    {DXGI_ERROR_UNSUPPORTED, "DXGI_ERROR_UNSUPPORTED"},
};

void Write(LogLevel level, const std::string& message)
{
    if (t_sink)
        (*t_sink)(level, message);
    else
        std::fprintf(stderr, "%s\n", message.c_str());
}

} // namespace

ScopedLogSink::ScopedLogSink(LogSink sink) : m_sink(std::move(sink)), m_previous(t_sink)
{
    t_sink = &m_sink;
}

ScopedLogSink::~ScopedLogSink()
{
    t_sink = m_previous;
}

void LogInfo(const std::string& message)
{
    Write(LogLevel::Info, message);
}

HRESULT LogFailure(const std::string& call, HRESULT hr, const std::string& detail)
{
    Write(LogLevel::Error, FailureText(call, hr) + (detail.empty() ? "" : ": " + detail));
    return hr;
}

std::string FailureText(const std::string& call, HRESULT hr)
{
    char code[sizeof("0x12345678")];
    std::snprintf(code, sizeof(code), "0x%08X", static_cast<unsigned>(hr));
    std::string text = call + " failed with " + code;
    for (const auto& [result, name] : kResultNames)
        if (result == hr)
            text += std::string(" (") + name + ")";
    return text;
}

} // namespace mipgen
