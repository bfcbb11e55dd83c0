# The installed libraries, whose names and headers other programs rely on.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# Makes liborbyard-NAME.so of what the orbyard_* functions in the library FOLDER_TARGET need, and
# exports only those. The component NAME installs it with include/orbyard/NAME.h, and with files
# for `pkg-config orbyard-NAME` and CMake's orbyard::NAME that work wherever the prefix is moved.
function(orbyard_public_library name folder_target description)
  set(target orbyard_${name}_library)
  set(templates ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  set(made ${PROJECT_BINARY_DIR}/packages)
  set(cmake_dir ${CMAKE_INSTALL_LIBDIR}/cmake/orbyard)

  add_library(${target} SHARED $<TARGET_OBJECTS:${folder_target}>)
  target_link_libraries(${target} PRIVATE ${folder_target})
  target_link_options(${target} PRIVATE
    LINKER:--version-script=${templates}/public.map,--gc-sections,--as-needed)
  target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME orbyard-${name} EXPORT_NAME ${name} VERSION 1.${PROJECT_VERSION} SOVERSION 1
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib LINK_DEPENDS ${templates}/public.map)
  install(TARGETS ${target} EXPORT orbyard-${name} COMPONENT ${name}
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(FILES ${PROJECT_SOURCE_DIR}/include/orbyard/${name}.h
          DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/orbyard COMPONENT ${name})

  file(RELATIVE_PATH headers_from_here ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
       ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(${templates}/public.pc.in ${made}/orbyard-${name}.pc @ONLY)
  install(FILES ${made}/orbyard-${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig
          COMPONENT ${name})

  write_basic_package_version_file(${made}/orbyard-config-version.cmake
                                   COMPATIBILITY AnyNewerVersion)
  install(EXPORT orbyard-${name} NAMESPACE orbyard:: FILE ${name}-targets.cmake
          DESTINATION ${cmake_dir} COMPONENT ${name})
  install(FILES ${templates}/orbyard-config.cmake ${made}/orbyard-config-version.cmake
          DESTINATION ${cmake_dir} COMPONENT ${name})
endfunction()
