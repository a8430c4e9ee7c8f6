# Chooses one clang for every language. This runs before project(), which would otherwise pick GCC.

set(RUSSET_CC clang CACHE STRING "The clang that builds Russet, and that `russet cc` runs by default")
find_program(clang_path ${RUSSET_CC} NO_CACHE REQUIRED)

foreach(language C OBJC OBJCXX ASM)
    set(CMAKE_${language}_COMPILER ${clang_path})
endforeach()
set(CMAKE_OBJCXX_COMPILER ${clang_path} --driver-mode=g++)
