# The Python package, which finds the libraries, the programs and their data in its folder _files.

set(python_libraries bot env)
set(python_programs orbyard-bot orbyard-map orbyard-replay orbyard-server)

add_custom_target(python_package)
add_dependencies(python_package ${python_programs})
foreach(name IN LISTS python_libraries)
  add_dependencies(python_package orbyard_${name}_library)
endforeach()

if(SKBUILD) # pip is building it, and installs the component `python` in that folder.
  foreach(name IN LISTS python_libraries)
    install(FILES $<TARGET_FILE:orbyard_${name}_library> DESTINATION lib
            RENAME liborbyard-${name}.so COMPONENT python)
  endforeach()
  install(TARGETS ${python_programs} DESTINATION bin COMPONENT python)
  install(DIRECTORY maps modes DESTINATION share/orbyard COMPONENT python)
  install(DIRECTORY assets/sprites assets/tiles DESTINATION share/orbyard/assets COMPONENT python)
else() # Links make it importable from the build tree, with PYTHONPATH=build/python.
  set(source ${PROJECT_SOURCE_DIR}/python/orbyard)
  set(package ${PROJECT_BINARY_DIR}/python/orbyard)
  file(REMOVE_RECURSE ${package})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${source}
       ${source}/*.py ${source}/*.css ${source}/py.typed)
  foreach(file IN LISTS files)
    cmake_path(GET file PARENT_PATH folder)
    file(MAKE_DIRECTORY ${package}/${folder})
    file(CREATE_LINK ${source}/${file} ${package}/${file} SYMBOLIC)
  endforeach()
  file(MAKE_DIRECTORY ${package}/_files)
  foreach(folder IN ITEMS bin lib)
    file(CREATE_LINK ${PROJECT_BINARY_DIR}/${folder} ${package}/_files/${folder} SYMBOLIC)
  endforeach()
endif()
