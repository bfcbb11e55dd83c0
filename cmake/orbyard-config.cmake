# find_package(orbyard [COMPONENTS bot env]) gives orbyard::NAME for each library that is installed.

file(GLOB _orbyard_libraries "${CMAKE_CURRENT_LIST_DIR}/*-targets.cmake")
foreach(_orbyard_library IN LISTS _orbyard_libraries)
  include("${_orbyard_library}")
endforeach()

foreach(_orbyard_name IN LISTS orbyard_FIND_COMPONENTS)
  if(TARGET orbyard::${_orbyard_name})
    set(orbyard_${_orbyard_name}_FOUND TRUE)
  elseif(orbyard_FIND_REQUIRED_${_orbyard_name})
    set(orbyard_FOUND FALSE)
    set(orbyard_NOT_FOUND_MESSAGE "Orbyard's ${_orbyard_name} library is not installed")
  endif()
endforeach()
