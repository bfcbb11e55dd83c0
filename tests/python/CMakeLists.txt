# test_NAME.py are found by name. They import the package from the build tree.

set(ORBYARD_PYTHON /usr/bin/python3 CACHE FILEPATH "A Python with NumPy and pytest, for the tests")

set(environment ORBYARD_BIN=${PROJECT_BINARY_DIR}/bin PYTHONDONTWRITEBYTECODE=1
    PYTHONPATH=${PROJECT_BINARY_DIR}/python:${PROJECT_SOURCE_DIR}/tests/e2e OPENBLAS_NUM_THREADS=1)

# Python is not built with the sanitizers, so their runtime must be loaded ahead of it.
if(ORBYARD_SANITIZE)
  set(runtime libasan.so)
  if(CMAKE_C_COMPILER_ID STREQUAL "Clang")
    set(runtime libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so)
  endif()
  execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=${runtime}
                  OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
  list(APPEND environment LD_PRELOAD=${runtime} ASAN_OPTIONS=detect_leaks=0)
endif()

file(GLOB sources CONFIGURE_DEPENDS test_*.py)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_test(NAME ${name} COMMAND ${ORBYARD_PYTHON} -m pytest --verbose --capture=sys
                                -p no:cacheprovider ${source})
  set_tests_properties(${name} PROPERTIES LABELS python TIMEOUT 600 ENVIRONMENT "${environment}")
endforeach()

# Debian packages none of these. Without one, CTest lists its test as disabled, and says why.
set(notices "")
foreach(needed IN ITEMS test_gymnasium:gymnasium test_imitation:torch test_sb3:stable_baselines3)
  string(REPLACE ":" ";" needed ${needed})
  list(POP_FRONT needed test module)
  execute_process(COMMAND ${ORBYARD_PYTHON} -c "import importlib.util; \
assert importlib.util.find_spec('${module}')" RESULT_VARIABLE missing ERROR_QUIET)
  if(missing)
    set_tests_properties(${test} PROPERTIES DISABLED ON)
    string(APPEND notices "[[echo \"Left out: ${test}, because ${ORBYARD_PYTHON} has no ${module}. \
To run it: ./run test -DORBYARD_PYTHON=PATH, with a Python that has that and pytest.\"]]\n")
  endif()
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/CTestCustom.cmake "set(CTEST_CUSTOM_POST_TEST ${notices})")
