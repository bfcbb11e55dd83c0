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

# Debian does not package Gymnasium. Without it, CTest lists that test as disabled, and says why.
execute_process(COMMAND ${ORBYARD_PYTHON} -c "import gymnasium" RESULT_VARIABLE missing ERROR_QUIET)
set(notice "")
if(missing)
  set_tests_properties(test_gymnasium PROPERTIES DISABLED ON)
  set(notice "set(CTEST_CUSTOM_POST_TEST [[echo \"Left out: test_gymnasium, which covers \
Orbyard-v0, make_vec and parallel_env, because ${ORBYARD_PYTHON} has no Gymnasium. To run it: \
./run test -DORBYARD_PYTHON=PATH, with a Python that has gymnasium and pytest.\"]])")
endif()
file(WRITE ${PROJECT_BINARY_DIR}/CTestCustom.cmake "${notice}")
