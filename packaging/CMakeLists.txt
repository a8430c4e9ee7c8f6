# Installing and packaging. No installed file holds the prefix, so the tree can be moved.

include(CMakePackageConfigHelpers)
list(JOIN RUSSET_USER_FLAGS " " user_flags)
foreach(name russet russet-runtime russet-darwin russet-gnustep)
    configure_file(${name}.pc.in ${lib}/pkgconfig/${name}.pc @ONLY)
endforeach()
# pkg-config drops a repeated -Xclang, so these flags reach clang in a response file.
file(CONFIGURE OUTPUT ${lib}/russet/frontend.flags CONTENT "${RUSSET_FRONTEND_FLAGS}\n")
configure_file(RussetConfig.cmake.in ${lib}/cmake/Russet/RussetConfig.cmake @ONLY)
write_basic_package_version_file(${lib}/cmake/Russet/RussetConfigVersion.cmake COMPATIBILITY SameMajorVersion)

install(TARGETS russet RUNTIME DESTINATION bin)
install(TARGETS russet_runtime_shared LIBRARY DESTINATION lib)
foreach(file IN LISTS near_files)
    install(FILES ${lib}/${file} DESTINATION lib)
endforeach()
install(FILES ${lib}/librusset.so ${lib}/librusset.a ${lib}/librusset-runtime.a ${lib}/russet-start.o ${lib}/russet-keep.lld
        DESTINATION lib)
foreach(name darwin root starter)
    install(TARGETS russet_${name}_shared LIBRARY DESTINATION lib)
    install(FILES ${lib}/librusset-${name}.so ${lib}/librusset-${name}.a DESTINATION lib)
endforeach()
install(TARGETS russet_leaks LIBRARY DESTINATION lib/russet)
install(FILES ${lib}/russet/frontend.flags ${lib}/russet/russet-keep.lld DESTINATION lib/russet)
foreach(name objc BlocksRuntime dispatch)
    install(FILES ${lib}/russet/lib${name}.so ${lib}/russet/lib${name}.a DESTINATION lib/russet)
endforeach()
install(FILES ${lib}/pkgconfig/russet.pc ${lib}/pkgconfig/russet-runtime.pc ${lib}/pkgconfig/russet-darwin.pc
        DESTINATION lib/pkgconfig)
install(DIRECTORY ${lib}/cmake DESTINATION lib)
install(DIRECTORY ../include/ DESTINATION include/russet)
install(DIRECTORY ../frameworks/darwin/include/ DESTINATION include/russet-darwin)
install(DIRECTORY ../frameworks/starter/include/ DESTINATION include/russet-starter)

# `make foundation` may run after CMake has, so this is decided when installing.
install(CODE "set(lib [[${lib}]])" CODE [[
    if(EXISTS ${lib}/russet/gnustep/link.flags)
        file(INSTALL ${lib}/russet/gnustep DESTINATION ${CMAKE_INSTALL_PREFIX}/lib/russet USE_SOURCE_PERMISSIONS)
        file(INSTALL ${lib}/pkgconfig/russet-gnustep.pc DESTINATION ${CMAKE_INSTALL_PREFIX}/lib/pkgconfig)
    endif()]])

install(FILES russet.1 DESTINATION share/man/man1)
install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME russet)
install(FILES ../LICENSE DESTINATION share/doc/russet RENAME copyright)
# A component, so that the test of its links can install the manual alone.
install(FILES ../README.md DESTINATION share/doc/russet COMPONENT manual)
install(DIRECTORY ../docs ../examples DESTINATION share/doc/russet COMPONENT manual)

if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

# The package needs the clang that built it, which is the one that the command runs.
string(REGEX MATCH "^[0-9]+" clang_version ${CMAKE_C_COMPILER_VERSION})
set(clang_packages "clang-${clang_version}, lld-${clang_version}")
if(RUSSET_CC MATCHES "(^|/)clang$")
    string(APPEND clang_packages ", clang")
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME russet)
set(CPACK_PACKAGE_CONTACT "The Russet contributors")
set(CPACK_PACKAGE_FILE_NAME russet-${PROJECT_VERSION}-linux-${RUSSET_ARCH})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "The runtime, its headers, NSObject and a small Foundation, with the russet\ncommand that builds and runs programs on them.")
# CommonCrypto opens Nettle at its first digest, so no binary shows that need.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "${clang_packages}, libnettle8")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gdb, graphviz, libclang-rt-${clang_version}-dev, tzdata")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian_depends.cmake)
include(CPack)
