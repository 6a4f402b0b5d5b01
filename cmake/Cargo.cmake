find_program(SAMESEED_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" REQUIRED)
set(SAMESEED_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")

# What Rust's standard library needs from the system.
if(WIN32)
  set(sameseed_system_libraries ntdll userenv ws2_32 dbghelp)
else()
  find_package(Threads REQUIRED)
  set(sameseed_system_libraries ${CMAKE_THREAD_LIBS_INIT} ${CMAKE_DL_LIBS} m)
endif()

# Defines `target` over the release static library of a crate in this workspace.
#
# It is an INTERFACE library, since a parent project cannot see an imported one. Cargo runs on
# every build, since only cargo knows what is out of date.
function(sameseed_add_crate target crate)
  string(REPLACE "-" "_" stem "${crate}")
  set(archive "${SAMESEED_CARGO_TARGET_DIR}/release/${CMAKE_STATIC_LIBRARY_PREFIX}${stem}${CMAKE_STATIC_LIBRARY_SUFFIX}")
  add_custom_target(${target}_cargo ALL
    COMMAND "${SAMESEED_CARGO}" build --release --locked --package ${crate}
            --target-dir "${SAMESEED_CARGO_TARGET_DIR}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    BYPRODUCTS "${archive}"
    USES_TERMINAL VERBATIM)

  add_library(${target} INTERFACE)
  add_dependencies(${target} ${target}_cargo)
  set_property(TARGET ${target} PROPERTY SAMESEED_ARCHIVE "${archive}")
  target_include_directories(${target} INTERFACE "${PROJECT_SOURCE_DIR}/include")
  target_link_libraries(${target} INTERFACE "${archive}" ${sameseed_system_libraries})
endfunction()
