cmake_minimum_required(VERSION 3.21)
project(sameseed VERSION 0.1.0 LANGUAGES C)

# Inside an Lcl tree this folder is packages/lcl-random, and the package is all that is wanted.
if(TARGET lcl::lcl)
  set(outside_lcl OFF)
else()
  set(outside_lcl ON)
endif()
if(outside_lcl AND NOT PROJECT_IS_TOP_LEVEL)
  set(lcl_wanted OFF)
else()
  set(lcl_wanted ON)
endif()

option(LCL_BUILD_RANDOM "Build lcl_random, the Lcl package" ${lcl_wanted})
option(SAMESEED_BUILD_C "Build sameseed::sameseed, the library for C and C++" ${outside_lcl})
option(SAMESEED_BUILD_TESTS "Build the C tests" ${PROJECT_IS_TOP_LEVEL})

include(cmake/Cargo.cmake)

if(SAMESEED_BUILD_C)
  sameseed_add_crate(sameseed blitz-random)
  add_library(sameseed::sameseed ALIAS sameseed)
endif()

if(LCL_BUILD_RANDOM)
  sameseed_add_crate(lcl_random lcl-random)
  if(TARGET lcl::lcl)
    target_link_libraries(lcl_random INTERFACE lcl::lcl)
  endif()
endif()

if(SAMESEED_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests/c)
endif()
