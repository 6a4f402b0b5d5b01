# Adds this repository the way Lcl adds a package, with the small host as lcl::lcl.
cmake_minimum_required(VERSION 3.14)
project(lcl LANGUAGES C)
set(CMAKE_C_STANDARD 90)

add_library(lcl INTERFACE)
target_link_libraries(lcl INTERFACE "${LCL_ARCHIVE}")
add_library(lcl::lcl ALIAS lcl)

option(LCL_BUILD_RANDOM "Build the random package" ON)
add_subdirectory(../../.. packages/lcl-random)

add_executable(lcl_package ../lcl_package.c)
target_link_libraries(lcl_package PRIVATE lcl_random)
