# CoreFoundation. The build of the Foundation copies its headers beside Base's.
russet_glob(sources *.m)
russet_framework(corefoundation ${sources})
target_compile_options(russet_corefoundation PRIVATE -fvisibility=hidden -Wno-unused-parameter)
target_include_directories(russet_corefoundation PRIVATE ../foundation/base)
target_link_libraries(russet_corefoundation PRIVATE icui18n icuuc)
