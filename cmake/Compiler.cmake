# Chooses one clang for every language. This runs before project(), which would otherwise pick GCC.

# Clang 19 is preferred, because clang 14 can read a stale static variable after an autorelease pool ends.
find_program(preferred_clang NAMES clang-19 clang NO_CACHE)
cmake_path(GET preferred_clang FILENAME preferred_clang)
# A project that takes this one in, as with FetchContent, may have chosen already.
if(CMAKE_OBJC_COMPILER_LOADED)
    if(NOT CMAKE_OBJC_COMPILER_ID MATCHES Clang)
        message(FATAL_ERROR "Russet needs clang; configure a new build folder with OBJC=${preferred_clang} set")
    endif()
    set(preferred_clang ${CMAKE_OBJC_COMPILER})
endif()
set(RUSSET_CC ${preferred_clang} CACHE STRING "The clang that builds Russet, and that `russet cc` runs by default")
find_program(clang_path ${RUSSET_CC} NO_CACHE REQUIRED)

foreach(language C OBJC OBJCXX ASM)
    set(CMAKE_${language}_COMPILER ${clang_path})
endforeach()
set(CMAKE_OBJCXX_COMPILER ${clang_path} --driver-mode=g++)
