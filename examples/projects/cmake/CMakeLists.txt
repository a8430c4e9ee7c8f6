# CC=clang-19 OBJC=clang-19 cmake -B build -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build
cmake_minimum_required(VERSION 3.16)
project(Count C OBJC)

find_package(Russet 1 REQUIRED)
add_compile_options(-fobjc-arc)

add_library(counter SHARED ../counter.m)
target_link_libraries(counter PUBLIC Russet::Russet)

add_executable(count ../main.m)
target_link_libraries(count PRIVATE counter)
