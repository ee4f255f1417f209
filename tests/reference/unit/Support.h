// What several of the test files need.
#pragma once

#include "gpu/Runtime.h"
#include "mips/Log.h"

#include <gtest/gtest.h>

#include <string>

// A method of a stand-in that the code under test has no business calling.
#define NEVER_CALLED(Result, Name, ...)                                                                      \
    Result STDMETHODCALLTYPE Name(__VA_ARGS__) override                                                      \
    {                                                                                                        \
        return mipgen::Unexpected<Result>(#Name);                                                            \
    }

namespace mipgen
{

template <typename Result>
Result Unexpected(const char* method)
{
    ADD_FAILURE() << "unexpected call of " << method;
    return Result();
}

inline const Runtime& TestRuntime()
{
    static const Runtime runtime;
    return runtime;
}

inline testing::AssertionResult Contains(const std::string& text, const std::string& part)
{
    if (text.find(part) != std::string::npos)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << "no '" << part << "' in:\n" << text;
}

// Keeps the log of the test's own thread.
class LoggingTest : public testing::Test
{
protected:
    std::string m_log;

private:
    ScopedLogSink m_sink{[this](LogLevel, const std::string& message) { m_log += message + '\n'; }};
};

} // namespace mipgen
