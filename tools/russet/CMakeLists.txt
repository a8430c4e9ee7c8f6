# The command runs beside the compiler, so it is built for this machine whatever RUSSET_FLAGS says.
file(GLOB sources CONFIGURE_DEPENDS *.c */*.c)
# It cannot link a runtime that may be for another machine, so it compiles the parser of type encodings itself.
add_executable(russet ${sources} ${PROJECT_SOURCE_DIR}/src/abi/encoding.c)
set_target_properties(russet PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

separate_arguments(user_flags UNIX_COMMAND "${RUSSET_FRONTEND_FLAGS}")
list(PREPEND user_flags ${RUSSET_USER_FLAGS})
list(JOIN user_flags "\", \"" user_flags)
configure_file(config.h.in config.h @ONLY)
target_include_directories(russet PRIVATE . ${CMAKE_CURRENT_BINARY_DIR} ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(russet PRIVATE dw elf stdc++)

configure_file(../gdb/russet.py ${PROJECT_BINARY_DIR}/share/russet/gdb/russet.py COPYONLY)
install(FILES ../gdb/russet.py DESTINATION share/russet/gdb)
