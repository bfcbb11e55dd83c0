# The Python package, which finds the two public libraries and their data in its folder _files.

if(SKBUILD) # pip is building it, and installs the component `python` in that folder.
  foreach(name IN ITEMS bot env)
    install(FILES $<TARGET_FILE:orbyard_${name}_library> DESTINATION lib
            RENAME liborbyard-${name}.so COMPONENT python)
  endforeach()
  install(DIRECTORY maps modes DESTINATION share/orbyard COMPONENT python)
  install(DIRECTORY assets/sprites assets/tiles DESTINATION share/orbyard/assets COMPONENT python)
else() # Links make it importable from the build tree, with PYTHONPATH=build/python.
  set(package ${PROJECT_BINARY_DIR}/python/orbyard)
  file(REMOVE_RECURSE ${package})
  file(MAKE_DIRECTORY ${package}/_files)
  file(GLOB modules CONFIGURE_DEPENDS python/orbyard/*.py python/orbyard/py.typed)
  foreach(path IN LISTS modules)
    cmake_path(GET path FILENAME name)
    file(CREATE_LINK ${path} ${package}/${name} SYMBOLIC)
  endforeach()
  file(CREATE_LINK ${PROJECT_BINARY_DIR}/lib ${package}/_files/lib SYMBOLIC)
endif()
