# The inside half of `make foundation`: links our code with the archives that frameworks/foundation/build/build.sh made,
# and builds what stands on the result. Nothing here is built by default, since that script must run first.
#
#   Russet::Base      GNUstep Base with libdispatch, in one library because each needs the other
#   Russet::GNUstep   all that `--foundation gnustep` brings

set(gnustep ${lib}/russet/gnustep)
set(gnustep_work ${PROJECT_BINARY_DIR}/gnustep)
set(foundation_source ${PROJECT_SOURCE_DIR}/frameworks/foundation)
add_custom_target(foundation_parts)

# Puts a shared library in the Foundation's folder as lib`file`.so.`version`, with the name that -l finds.
function(foundation_library target file version)
    set_target_properties(${target} PROPERTIES
        OUTPUT_NAME ${file} SUFFIX .so.${version} LIBRARY_OUTPUT_DIRECTORY ${gnustep}/lib LINKER_LANGUAGE C
        INSTALL_RPATH "$ORIGIN:$ORIGIN/../../.." BUILD_WITH_INSTALL_RPATH ON EXCLUDE_FROM_ALL ON)
    target_link_options(${target} PRIVATE LINKER:-z,nodelete LINKER:-z,noexecstack LINKER:--no-undefined)
    add_custom_command(TARGET ${target} POST_BUILD VERBATIM
                       COMMAND ln -sf lib${file}.so.${version} ${gnustep}/lib/lib${file}.so)
    add_dependencies(foundation_parts ${target})
endfunction()

# Makes the target russet_NAME, the library librusset-NAME, on Base. Its sources do not use ARC unless they are told to.
function(russet_framework name)
    add_library(russet_${name} SHARED ${ARGN})
    foundation_library(russet_${name} russet-${name} ${PROJECT_VERSION_MAJOR})
    target_link_libraries(russet_${name} PRIVATE Russet::Base)
endfunction()

# The functions that only GNU runtimes have.
russet_glob(sources ${foundation_source}/runtime/*.c)
add_library(russet_gnu SHARED ${sources})
foundation_library(russet_gnu russet-gnu ${PROJECT_VERSION_MAJOR})
target_compile_options(russet_gnu PRIVATE -fexceptions -fvisibility=hidden)
target_include_directories(russet_gnu BEFORE PRIVATE ${foundation_source}/gnu)
target_link_libraries(russet_gnu PRIVATE russet_runtime_shared russet_user_flags)

# Calls of any type, for Base's invocations.
russet_glob(sources ${foundation_source}/call/*.[cS])
add_library(russet_call OBJECT EXCLUDE_FROM_ALL ${sources})
target_compile_options(russet_call PRIVATE -fexceptions -fPIC)
target_link_libraries(russet_call PRIVATE russet_user_flags)

# For code that is written against the Foundation's headers. Those of the runtime come last, as Base's wrap them, and a
# folder that is also named as a system one is searched in that place.
file(READ ${foundation_source}/compile.flags flags)
string(REGEX REPLACE "[ \n]+" " " flags "${flags}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${foundation_source}/compile.flags)
add_library(russet_foundation_flags INTERFACE)
target_compile_options(russet_foundation_flags INTERFACE "SHELL:${flags}")
target_include_directories(russet_foundation_flags SYSTEM INTERFACE
    ${gnustep}/include ${PROJECT_SOURCE_DIR}/frameworks/darwin/include ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(russet_foundation_flags INTERFACE russet_user_flags)

# Base's archive is among the options so that it comes before our objects: of two categories, the later wins.
# Base calls its own functions directly, and loads only the libraries that it calls, which shortens a program's start.
russet_glob(sources ${foundation_source}/base/*.[cm] ${PROJECT_SOURCE_DIR}/frameworks/dispatch/*.m)
set(archives ${gnustep_work}/base.a ${gnustep_work}/dispatch-build/src/libdispatch.a)
add_library(russet_base SHARED ${sources})
foundation_library(russet_base gnustep-base 1.31)
target_compile_options(russet_base PRIVATE -Wno-objc-protocol-method-implementation)
target_include_directories(russet_base SYSTEM PRIVATE ${gnustep_work}/base/Source /usr/include/libxml2)
target_link_options(russet_base PRIVATE -Wl,--whole-archive ${archives} -Wl,--no-whole-archive
                    -Wl,--version-script=${foundation_source}/base/hidden.map -Wl,-Bsymbolic-functions)
target_link_libraries(russet_base PRIVATE russet_foundation_flags russet_call russet_gnu Russet::Darwin
                      -Wl,--push-state,--as-needed,@${gnustep_work}/base.flags,--pop-state stdc++ m)
set_target_properties(russet_base PROPERTIES LINK_DEPENDS "${archives};${foundation_source}/base/hidden.map")
russet_interface(Base russet_foundation_flags russet_base russet_gnu Russet::Darwin m)
russet_interface(GNUstep Russet::Base)
file(CONFIGURE OUTPUT ${gnustep}/lib/libdispatch.so CONTENT "INPUT(libgnustep-base.so)\n")

# gnustep-make runs this one of Base's programs to write a bundle's Info file.
set(plmerge ${gnustep_work}/base/Tools/plmerge.m)
set_source_files_properties(${plmerge} PROPERTIES GENERATED ON COMPILE_OPTIONS -w)
add_executable(russet_plmerge EXCLUDE_FROM_ALL ${plmerge})
target_include_directories(russet_plmerge SYSTEM PRIVATE ${gnustep_work}/base/Source)
target_link_libraries(russet_plmerge PRIVATE Russet::Base)
set_target_properties(russet_plmerge PROPERTIES OUTPUT_NAME plmerge RUNTIME_OUTPUT_DIRECTORY ${gnustep}/bin
                      INSTALL_RPATH "$ORIGIN/../lib:$ORIGIN/../../.." BUILD_WITH_INSTALL_RPATH ON)
add_dependencies(foundation_parts russet_plmerge)

set(always_linked -lgnustep-base)
file(GLOB parts CONFIGURE_DEPENDS frameworks/corefoundation/CMakeLists.txt frameworks/xctest/CMakeLists.txt
     tools/project/CMakeLists.txt)
foreach(part IN LISTS parts)
    cmake_path(GET part PARENT_PATH folder)
    add_subdirectory(${folder})
    get_property(targets DIRECTORY ${folder} PROPERTY BUILDSYSTEM_TARGETS)
    set_target_properties(${targets} PROPERTIES EXCLUDE_FROM_ALL ON)
    add_dependencies(foundation_parts ${targets})
endforeach()
if(TARGET russet_corefoundation)
    target_link_libraries(russet_GNUstep INTERFACE russet_corefoundation)
    string(PREPEND always_linked "-lrusset-corefoundation ")
endif()

# link.flags comes last, because the command takes it to mean that all the rest is there. With -rdynamic, call stacks
# name the functions of the program, and its bundles can use them, as on a Mac.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/foundation-link.flags CONTENT
     "-Wl,--push-state,--no-as-needed ${always_linked} -Wl,--pop-state -lrusset-gnu -pthread -lm -rdynamic\n")
add_custom_target(foundation VERBATIM
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${foundation_source}/compile.flags ${gnustep}/compile.flags
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${PROJECT_BINARY_DIR}/foundation-link.flags ${gnustep}/link.flags)
add_dependencies(foundation foundation_parts)
