# Calls cargo from CMake.

find_program(SAMESEED_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" REQUIRED)
execute_process(COMMAND "${SAMESEED_CARGO}" -vV OUTPUT_VARIABLE cargo_facts COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "host: ([^\r\n]+)" cargo_host "${cargo_facts}")

set(SAMESEED_CARGO_TARGET "${CMAKE_MATCH_1}" CACHE STRING "The Rust target that matches the C compiler")
set(SAMESEED_CARGO_PROFILE release CACHE STRING "The cargo profile: release or dev")
set(SAMESEED_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")

# What Rust's standard library needs from the system.
if(WIN32)
  set(sameseed_system_libraries ntdll userenv ws2_32 dbghelp)
else()
  find_package(Threads REQUIRED)
  set(sameseed_system_libraries ${CMAKE_THREAD_LIBS_INIT} ${CMAKE_DL_LIBS} m)
endif()

# Defines the target CRATE_cargo, which builds a crate of this workspace, and sets the variable
# `out` to the path of its static library. Cargo runs on every build, since only cargo knows what
# is out of date.
function(sameseed_build_crate crate out)
  string(REPLACE "-" "_" stem "${crate}")
  string(REGEX REPLACE "^dev$" "debug" folder "${SAMESEED_CARGO_PROFILE}")
  cmake_path(APPEND SAMESEED_CARGO_TARGET_DIR "${SAMESEED_CARGO_TARGET}" "${folder}"
             "${CMAKE_STATIC_LIBRARY_PREFIX}${stem}${CMAKE_STATIC_LIBRARY_SUFFIX}" OUTPUT_VARIABLE archive)
  add_custom_target(${crate}_cargo
    COMMAND "${SAMESEED_CARGO}" build --locked --package ${crate} --profile "${SAMESEED_CARGO_PROFILE}"
            --target "${SAMESEED_CARGO_TARGET}" --target-dir "${SAMESEED_CARGO_TARGET_DIR}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    BYPRODUCTS "${archive}"
    USES_TERMINAL VERBATIM)
  set(${out} "${archive}" PARENT_SCOPE)
endfunction()
