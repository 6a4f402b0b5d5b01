# What `cmake --install` puts in place. No file records the prefix, so the whole tree can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

function(sameseed_install_static target)
  get_target_property(archive ${target} SAMESEED_ARCHIVE)
  get_target_property(header ${target} SAMESEED_HEADER)
  install(FILES "${archive}" TYPE LIB)
  install(FILES "${header}" TYPE INCLUDE)

  # The archive must come before the libraries that it needs.
  cmake_path(GET archive FILENAME name)
  set(installed "$<INSTALL_PREFIX>")
  cmake_path(APPEND installed "${CMAKE_INSTALL_LIBDIR}" "${name}")
  get_target_property(libraries ${target} INTERFACE_LINK_LIBRARIES)
  set_property(TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES "$<INSTALL_INTERFACE:${installed}>" ${libraries})
  install(TARGETS ${target} EXPORT sameseed INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
endfunction()

function(sameseed_install_pkg_config)
  set(folder "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig")
  file(RELATIVE_PATH includedir "${folder}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
  list(TRANSFORM sameseed_system_libraries PREPEND "-l" REGEX "^[^-]" OUTPUT_VARIABLE private)
  list(JOIN private " " private)
  configure_file(cmake/sameseed.pc.in sameseed.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/sameseed.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endfunction()

if(SAMESEED_BUILD_C)
  sameseed_install_static(sameseed)
  set_target_properties(sameseed_shared PROPERTIES EXPORT_NAME shared)
  install(TARGETS sameseed_shared EXPORT sameseed INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  sameseed_install_pkg_config()
endif()
if(LCL_BUILD_RANDOM)
  sameseed_install_static(lcl_random)
endif()

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/sameseed")
install(EXPORT sameseed NAMESPACE sameseed:: FILE sameseed-targets.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(sameseed-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/sameseed-config.cmake "${PROJECT_BINARY_DIR}/sameseed-config-version.cmake"
        DESTINATION "${package_folder}")
install(FILES LICENSE-APACHE LICENSE-MIT TYPE DOC)
