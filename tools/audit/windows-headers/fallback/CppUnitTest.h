/* Visual Studio's unit tests for C++: a class with a method for each test, and
   assertions that throw. */
#pragma once
#include <sstream>
#include <string>

#define TEST_CLASS(name) class name
#define TEST_METHOD(name)                                                      \
public:                                                                        \
  void name()
#define TEST_METHOD_INITIALIZE(name) TEST_METHOD(name)
#define TEST_METHOD_CLEANUP(name) TEST_METHOD(name)
#define TEST_CLASS_INITIALIZE(name)                                            \
public:                                                                        \
  static void name()
#define TEST_CLASS_CLEANUP(name) TEST_CLASS_INITIALIZE(name)
#define TEST_MODULE_INITIALIZE(name) void name()
#define TEST_MODULE_CLEANUP(name) void name()
#define BEGIN_TEST_MODULE_ATTRIBUTE()
#define END_TEST_MODULE_ATTRIBUTE()
#define BEGIN_TEST_CLASS_ATTRIBUTE()
#define END_TEST_CLASS_ATTRIBUTE()
#define BEGIN_TEST_METHOD_ATTRIBUTE(method)
#define END_TEST_METHOD_ATTRIBUTE()
#define TEST_MODULE_ATTRIBUTE(key, value)
#define TEST_CLASS_ATTRIBUTE(key, value)
#define TEST_METHOD_ATTRIBUTE(key, value)
#define TEST_OWNER(owner)
#define TEST_DESCRIPTION(text)
#define TEST_PRIORITY(priority)
#define TEST_IGNORE()
#define LINE_INFO() nullptr
#define RETURN_WIDE_STRING(value) return std::wstring()

namespace Microsoft {
namespace VisualStudio {
namespace CppUnitTestFramework {

template <class T> std::wstring ToString(const T &);
template <class T> std::wstring ToString(const T *);
template <class T> std::wstring ToString(T *);

struct Logger {
  static void WriteMessage(const char *);
  static void WriteMessage(const wchar_t *);
};

struct Assert {
  [[noreturn]] static void Fail(const wchar_t * = nullptr,
                                const void * = nullptr);
  static void IsTrue(bool, const wchar_t * = nullptr, const void * = nullptr);
  static void IsFalse(bool, const wchar_t * = nullptr, const void * = nullptr);
  static void IsNull(const void *, const wchar_t * = nullptr,
                     const void * = nullptr);
  static void IsNotNull(const void *, const wchar_t * = nullptr,
                        const void * = nullptr);
  template <class T, class U, class... A>
  static void AreEqual(const T &, const U &, A...);
  template <class T, class U, class... A>
  static void AreNotEqual(const T &, const U &, A...);
  template <class T, class... A>
  static void AreSame(const T &, const T &, A...);
  template <class T, class... A>
  static void AreNotSame(const T &, const T &, A...);
  template <class Exception, class F, class... A>
  static void ExpectException(F, A...);
};

} // namespace CppUnitTestFramework
} // namespace VisualStudio
} // namespace Microsoft
