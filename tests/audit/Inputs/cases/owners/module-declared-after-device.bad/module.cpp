#include "loader.h"

Module::Module(const wchar_t *name) : handle_(LoadLibraryW(name)) {}
Module::~Module() {
  if (handle_)
    FreeLibrary(handle_);
}
FARPROC Module::Find(const char *symbol) const { return handle_ ? GetProcAddress(handle_, symbol) : nullptr; }
