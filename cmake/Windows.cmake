# What linking against LLVM needs on Windows. Include it after finding LLVM.

# Clang recurses over deep code, and counts on 8 MB of stack where Windows gives
# 1 MB. Threads that ask for no size get this one too.
if(MINGW)
  add_link_options(LINKER:--stack,16777216)
elseif(WIN32)
  add_link_options(LINKER:/STACK:16777216)
endif()

# LLVM's release names the DIA SDK of the machine that built it. Only the reader
# of PDB files uses that, and none of the tools links that reader in.
if(TARGET LLVMDebugInfoPDB)
  get_target_property(pdb_libraries LLVMDebugInfoPDB INTERFACE_LINK_LIBRARIES)
  list(FILTER pdb_libraries EXCLUDE REGEX "diaguids\\.lib>?$")
  set_target_properties(LLVMDebugInfoPDB PROPERTIES INTERFACE_LINK_LIBRARIES "${pdb_libraries}")
endif()
