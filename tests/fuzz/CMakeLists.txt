# ./run builds these with libFuzzer. This target is never built: it tells clang-tidy and editors their flags.
russet_glob(sources *.c)
add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(fuzz_targets PRIVATE russet_internal_flags)
