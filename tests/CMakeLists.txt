add_subdirectory(unit)
add_subdirectory(lit)
add_subdirectory(execution)
add_subdirectory(audit)
