# The leak scanner, which `russet leaks` preloads. It stands in for malloc, so no sanitizer may, and nothing may be taken
# for a builtin. It does not link the runtime, which a program may hold statically.
russet_glob(sources *.c)
set(borrowed base/memory.c base/os.c base/race.c base/table.c inspect/image_path.c inspect/records.c)
list(TRANSFORM borrowed PREPEND ${PROJECT_SOURCE_DIR}/src/)
add_library(russet_leaks MODULE ${sources} ${borrowed})
set(flags ${target_flags})
list(FILTER flags EXCLUDE REGEX "^-f(no-)?sanitize")
target_compile_options(russet_leaks PRIVATE ${flags} -fblocks -fvisibility=hidden -fno-builtin -ftls-model=initial-exec)
target_link_options(russet_leaks PRIVATE ${flags} LINKER:-Bsymbolic LINKER:-z,now LINKER:--no-undefined)
target_include_directories(russet_leaks PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
set_target_properties(russet_leaks PROPERTIES OUTPUT_NAME russet-leaks LIBRARY_OUTPUT_DIRECTORY ${lib}/russet)
