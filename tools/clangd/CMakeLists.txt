# Where LLVM was built with clangd's remote index, as Debian's is, its libraries
# name these two packages without finding them.
if(TARGET clangdRemoteIndexProto)
  find_package(Protobuf REQUIRED GLOBAL)
  find_package(gRPC REQUIRED CONFIG GLOBAL)
endif()

add_executable(d3d12-clangd HeaderBodies.cpp Main.cpp)
# Nothing refers to the refactorings: they register themselves.
target_link_libraries(d3d12-clangd PRIVATE d3d12-checks d3d12-resource-dir clangdMain
  "$<LINK_LIBRARY:WHOLE_ARCHIVE,clangDaemonTweaks>")
install(TARGETS d3d12-clangd)
