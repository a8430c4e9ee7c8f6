# XCTest's classes, the runner that prints and supervises a run, and the program that runs a bundle of tests.
russet_glob(sources *.m runner/*.m)
russet_framework(xctest ${sources})
# Exceptions are how a test ends early, so they must not leak what they pass.
target_compile_options(russet_xctest PRIVATE -fobjc-arc -fobjc-arc-exceptions -fvisibility=hidden -Wno-unused-parameter)

add_executable(russet_xctest_program tool/main.m)
target_link_libraries(russet_xctest_program PRIVATE russet_xctest Russet::GNUstep)
set_target_properties(russet_xctest_program PROPERTIES OUTPUT_NAME xctest RUNTIME_OUTPUT_DIRECTORY ${gnustep}/bin
                      INSTALL_RPATH "$ORIGIN/../lib:$ORIGIN/../../.." BUILD_WITH_INSTALL_RPATH ON)
