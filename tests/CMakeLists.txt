add_subdirectory(execution)
if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/audit/CMakeLists.txt")
  add_subdirectory(audit)
endif()
