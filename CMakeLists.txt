# The build folder is laid out like an installation (bin/, include/, lib/), so `russet` works the same from both.
cmake_minimum_required(VERSION 3.25)

include(cmake/Compiler.cmake)
project(Russet VERSION 1.0.0 DESCRIPTION "Objective-C runtime with the ABI and behaviour of objc4"
        LANGUAGES C OBJC OBJCXX ASM)

include(cmake/Flags.cmake)
include(cmake/Libraries.cmake)
include(cmake/Foundation.cmake)

add_subdirectory(tools/leaks)
add_subdirectory(tools/russet)
add_subdirectory(packaging)

if(PROJECT_IS_TOP_LEVEL)
    enable_testing()
    add_subdirectory(tests EXCLUDE_FROM_ALL)
endif()
