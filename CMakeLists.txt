cmake_minimum_required(VERSION 3.22)
project(orbyard VERSION 0.2.0 LANGUAGES C)

option(ORBYARD_GRAPHICS "Build the graphical client, which needs SDL and OpenGL" ON)
option(ORBYARD_TESTS "Build the tests and benchmarks" OFF)
option(ORBYARD_WERROR "Treat warnings as errors" OFF)
option(ORBYARD_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(ORBYARD_SANITIZE_THREADS "Build with ThreadSanitizer, which excludes ORBYARD_SANITIZE" OFF)
option(ORBYARD_FUZZ "Build the libFuzzer targets; needs clang" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
# Neither has NDEBUG, so assertions stay on.
set(CMAKE_C_FLAGS_RELEASE -O2)
set(CMAKE_C_FLAGS_RELWITHDEBINFO "-O2 -g")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_GNU_SOURCE ORBYARD_VERSION="${PROJECT_VERSION}")
if(ORBYARD_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_options(-O1 -g1) # Quick to build, and enough for a report's files and lines.
  add_link_options(-fsanitize=address,undefined)
endif()
if(ORBYARD_SANITIZE_THREADS)
  add_compile_options(-fsanitize=thread -O1 -g1)
  add_link_options(-fsanitize=thread)
endif()
if(ORBYARD_FUZZ)
  # This counts edges and no more, which slows the other tests so little that they can share the build.
  add_compile_options(-fsanitize-coverage=inline-8bit-counters,pc-table)
endif()

include(cmake/folders.cmake)
if(EMSCRIPTEN)
  include(cmake/web_libraries.cmake)
else()
  include(cmake/libraries.cmake)
  # Any folder may end up in a shared library. Nothing is interposed, so the code is no slower.
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  add_compile_options(-fno-semantic-interposition)
endif()

# Each folder, then all that it may use.
orbyard_library(common/base m PkgConfig::libutf8proc)
orbyard_library(common/map common_base)
orbyard_library(common/game common_map)
orbyard_library(common/ai common_game)
target_include_directories(common_ai PUBLIC include)
orbyard_library(common/os common_base threads)
orbyard_library(common/program common_os PkgConfig::inih PkgConfig::libcjson PkgConfig::popt)
orbyard_library(common/picture common_map common_program PkgConfig::libpng)
orbyard_library(common/formats common_picture libcsv PkgConfig::expat PkgConfig::libsodium
                PkgConfig::libzstd PkgConfig::zlib)
orbyard_library(common/net common_game common_picture PkgConfig::libsodium PkgConfig::libzstd)
orbyard_library(common/replay common_game common_picture PkgConfig::libzstd PkgConfig::zlib)

orbyard_library(server/game common_game)
orbyard_library(server/script server_game common_formats)
target_link_libraries(server_script PRIVATE PkgConfig::lua5.4)
# A fused multiply and add rounds once, and would give a script other results on some processors.
target_compile_options(server_script PRIVATE -ffp-contract=off)
orbyard_library(server/sync server_game common_ai common_net)
orbyard_library(server/record server_game common_replay)
orbyard_library(server/config server_script common_ai common_net)
orbyard_library(server/core server_config server_record server_sync common_formats)

orbyard_library(client/scene common_game)
orbyard_library(client/profile client_scene common_program)
orbyard_library(client/maps common_net)
orbyard_library(client/link client_maps client_scene common_ai)
orbyard_library(client/replay client_link common_replay)
orbyard_library(client/servers client_link)
# The one folder that holds both ends. Those who use it see nothing of the server.
orbyard_library(client/local client_link)
target_link_libraries(client_local PRIVATE server_core)
if(ORBYARD_GRAPHICS)
  orbyard_library(client/render client_scene common_picture opengl fonts PkgConfig::sdl2)
  orbyard_library(client/ui client_local client_render client_replay client_servers common_formats
                  client_profile PkgConfig::stb)
endif()

if(EMSCRIPTEN)
  orbyard_library(client/web client_ui)
  include(cmake/web.cmake)
  return()
endif()

# The rest has sockets or processes, which a page has not.
include(cmake/public.cmake)
include(cmake/source_hash.cmake)
orbyard_library(common/udp common_net PkgConfig::libenet)
orbyard_library(common/upnp common_net PkgConfig::miniupnpc)
orbyard_library(server/daemon server_core common_udp common_upnp PkgConfig::libcurl
                PkgConfig::libmicrohttpd PkgConfig::gnutls ${WSLAY_LIBRARY})
orbyard_program(orbyard-server server/daemon/main.c server_daemon)
orbyard_library(server/env server_record server_script server_sync)
# A saved world loads only where these are the same.
orbyard_source_hash(server_env common/ai common/base common/game common/map server/env server/game
                    server/script)
orbyard_public_library(env server_env "Step Orbyard's worlds in-process, for training")

orbyard_library(client/udp client_servers common_udp)
orbyard_library(client/bot client_udp)
orbyard_public_library(bot client_bot "Play on an Orbyard server")
orbyard_program(orbyard-bot client/bot/main.c client_bot)
orbyard_library(client/tools/map common_formats)
orbyard_program(orbyard-map client/tools/map/main.c client_tools_map)
orbyard_library(client/tools/replay client_bot common_replay)
orbyard_program(orbyard-replay client/tools/replay/main.c client_tools_replay)
if(ORBYARD_GRAPHICS)
  orbyard_library(client/desktop client_bot client_ui common_upnp PkgConfig::libqrencode)
  orbyard_program(orbyard client/desktop/main.c client_desktop)
endif()

include(cmake/python.cmake)
if(NOT SKBUILD)
  include(cmake/install.cmake)
  include(cmake/debian.cmake)
endif()

# Programs look for their data in ../share/orbyard, in the build tree as in an installed one.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/orbyard)
foreach(folder IN ITEMS assets maps modes)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/orbyard/${folder} SYMBOLIC)
endforeach()

if(ORBYARD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
