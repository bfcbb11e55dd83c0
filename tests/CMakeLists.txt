# unit/NAME_test.c, bench/NAME_bench.c, fuzz/NAME_fuzz.c and e2e/test_NAME.py are found by name.

orbyard_packages(cmocka)
find_program(PYTEST NAMES pytest-3 pytest REQUIRED)

set(headless_libraries server_daemon server_env client_bot client_local client_profile client_replay)
set(graphical_sources "/(render|ui|sound|sprites)_[^/]*\\.c$")
set(graphical_scripts "/test_(window[^/]*|map_tiled)\\.py$")

orbyard_library(tests/support ${headless_libraries} PkgConfig::cmocka)
target_compile_definitions(tests_support PUBLIC SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples/")

# Sets VARIABLE to the files that match PATTERN and that this configuration can build or run.
function(find_sources variable pattern)
  file(GLOB sources CONFIGURE_DEPENDS ${pattern})
  if(NOT ORBYARD_GRAPHICS)
    list(FILTER sources EXCLUDE REGEX "${graphical_sources}|${graphical_scripts}")
  endif()
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Builds SOURCE beside the product's programs, where it finds the same data, and sets `name`.
function(add_test_program source)
  cmake_path(GET source STEM name)
  set(name ${name} PARENT_SCOPE)
  add_executable(${name} ${source})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  target_link_libraries(${name} PRIVATE tests_support)
  if(source MATCHES ${graphical_sources})
    target_link_libraries(${name} PRIVATE client_desktop)
  endif()
  orbyard_warnings(${name})
endfunction()

find_sources(sources unit/*_test.c)
foreach(source IN LISTS sources)
  add_test_program(${source})
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES LABELS unit TIMEOUT 300 ENVIRONMENT
    "SDL_VIDEODRIVER=offscreen;SDL_AUDIODRIVER=dummy;XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/${name}_data")
endforeach()

find_sources(sources bench/*.c)
foreach(source IN LISTS sources)
  add_test_program(${source})
endforeach()

# Its baseline is a library that nothing else needs, so it is built only when asked for by name.
set_target_properties(path_bench PROPERTIES EXCLUDE_FROM_ALL ON)
target_link_libraries(path_bench PRIVATE tcod)

if(ORBYARD_GRAPHICS)
  orbyard_packages(SDL2_image)
  target_link_libraries(sprites_bench PRIVATE PkgConfig::SDL2_image)
endif()

# Built here for its warnings and for clang-tidy. A test builds it as a user would.
add_executable(chaser ${PROJECT_SOURCE_DIR}/examples/c/chaser.c)
target_link_libraries(chaser PRIVATE orbyard_bot_library m)
orbyard_warnings(chaser)

find_sources(sources e2e/test_*.py)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_test(NAME ${name} COMMAND ${PYTEST} --verbose -p no:cacheprovider ${source})
  set_tests_properties(${name} PROPERTIES LABELS e2e TIMEOUT 600 ENVIRONMENT
    "ORBYARD_BIN=${PROJECT_BINARY_DIR}/bin;PYTHONDONTWRITEBYTECODE=1")
endforeach()

# Where users may not make namespaces, ctest says that these did not run.
set_tests_properties(test_small_mtu test_upnp PROPERTIES SKIP_REGULAR_EXPRESSION " SKIPPED")
if(ORBYARD_GRAPHICS)
  set_tests_properties(test_window_invite test_window_lan PROPERTIES SKIP_REGULAR_EXPRESSION " SKIPPED")
endif()

# The tests that ThreadSanitizer runs have the label `threads`, and this target builds what they need.
set(threaded_units crowd_test threads_test map_loading_test replay_file_test env_test)
set_property(TEST ${threaded_units} test_agones test_http test_nothing_lost test_replays test_web
             test_upnp APPEND PROPERTY LABELS threads)
add_custom_target(threaded_tests)
add_dependencies(threaded_tests ${threaded_units} orbyard-server orbyard-bot orbyard-replay web_crowd)

add_subdirectory(python)

if(ORBYARD_FUZZ)
  find_sources(sources fuzz/*_fuzz.c)
  foreach(source IN LISTS sources)
    add_test_program(${source})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    # A short, repeatable run, starting from the samples. What it finds goes in the first folder.
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name}_corpus)
    add_test(NAME ${name} COMMAND ${name} -seed=1 -runs=100000 -max_total_time=5 -max_len=2048
                                  ${name}_corpus ${CMAKE_CURRENT_SOURCE_DIR}/samples)
    set_tests_properties(${name} PROPERTIES LABELS fuzz TIMEOUT 120)
  endforeach()
endif()
