# The part of the command that reads projects. It runs on the Foundation, so `make foundation` builds it.
russet_glob(sources *.m)
add_executable(russet_project ${sources})
target_compile_options(russet_project PRIVATE -fobjc-arc)
target_compile_definitions(russet_project PRIVATE MULTIARCH="${CMAKE_LIBRARY_ARCHITECTURE}")
target_link_libraries(russet_project PRIVATE Russet::Base)
set_target_properties(russet_project PROPERTIES OUTPUT_NAME russet-project RUNTIME_OUTPUT_DIRECTORY ${gnustep}/bin
                      INSTALL_RPATH "$ORIGIN/../lib:$ORIGIN/../../.." BUILD_WITH_INSTALL_RPATH ON)
