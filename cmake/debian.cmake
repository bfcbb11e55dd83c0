# CPack's Debian packages, of the components in install.cmake. `./run package` makes them.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "Orbyard <orbyard@localhost>" CACHE STRING "The packages' Maintainer")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/debian)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS # Whatever the builder's umask.
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# The game hosts by starting the server, and both it and the libraries read the server's maps.
set(same_server "orbyard-server (= ${PROJECT_VERSION})")

set(CPACK_COMPONENTS_ALL server service bot env)
set(CPACK_COMPONENT_SERVER_GROUP headless)
set(CPACK_COMPONENT_SERVICE_GROUP headless)
set(CPACK_DEBIAN_HEADLESS_PACKAGE_NAME orbyard-server)
set(CPACK_DEBIAN_HEADLESS_PACKAGE_DEPENDS passwd) # Its script adds a group.
file(GLOB CPACK_DEBIAN_HEADLESS_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/debian/*)
set(CPACK_DEBIAN_HEADLESS_DESCRIPTION [[multiplayer tile-map shooter: server and tools
The dedicated server, with bots, the map and replay tools, the maps, and
the page in which browsers play. It needs no graphics. Its systemd unit is not enabled.]])

set(CPACK_COMPONENT_BOT_GROUP dev)
set(CPACK_COMPONENT_ENV_GROUP dev)
set(CPACK_DEBIAN_DEV_PACKAGE_NAME orbyard-dev)
set(CPACK_DEBIAN_DEV_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEV_PACKAGE_DEPENDS ${same_server})
set(CPACK_DEBIAN_DEV_DESCRIPTION [[multiplayer tile-map shooter: bot and training libraries
C libraries to play on an Orbyard server, and to step its worlds in-process,
with their headers and their files for pkg-config and CMake.]])

if(ORBYARD_GRAPHICS)
  list(APPEND CPACK_COMPONENTS_ALL game)
  set(CPACK_DEBIAN_GAME_PACKAGE_NAME orbyard)
  # Fonts and OpenGL are found at run time, where dpkg-shlibdeps cannot see them.
  set(CPACK_DEBIAN_GAME_PACKAGE_DEPENDS
      "${same_server}, fonts-dejavu-core, fonts-play, libegl1, libgl1")
  set(CPACK_DEBIAN_GAME_DESCRIPTION [[multiplayer tile-map shooter
Robots fight in an orbital shipyard: every one for itself, in teams, or
together against waves. Play against bots, host a match, or join a server.]])
endif()

include(CPack)
