# What `cmake --install` puts beside the programs and libraries. The components are:
#
#   server    all that needs no graphics: the server, the tools, the maps and modes, the manual and,
#             if ./run web has built it, the page
#   game      the graphical client, and what only it reads
#   bot, env  the public libraries
#   service   the systemd unit and its settings, whose paths are fixed: only when asked for by name

find_program(HELP2MAN help2man REQUIRED)

# Programs look for their data in ../share/orbyard, wherever the prefix is moved.
set(data share/orbyard)
set(made ${PROJECT_BINARY_DIR}/packages)

# Its man page is its --help, with the sections of docs/man/NAME.h2m and common.h2m.
function(install_program name component)
  set(sections ${PROJECT_SOURCE_DIR}/docs/man/${name}.h2m ${PROJECT_SOURCE_DIR}/docs/man/common.h2m)
  set(page ${made}/${name}.6)
  add_custom_command(OUTPUT ${page}.gz DEPENDS ${name} ${sections} VERBATIM
    COMMAND ${CMAKE_COMMAND} -E cat ${sections} > ${page}.h2m
    COMMAND ${HELP2MAN} --section=6 --no-info "--source=Orbyard ${PROJECT_VERSION}"
            --include=${page}.h2m --output=${page} $<TARGET_FILE:${name}>
    COMMAND gzip --best --force --no-name ${page})
  add_custom_target(${name}-manual ALL DEPENDS ${page}.gz)
  install(TARGETS ${name} COMPONENT ${component})
  install(FILES ${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT ${component})
endfunction()

foreach(name IN ITEMS orbyard-server orbyard-bot orbyard-map orbyard-replay)
  install_program(${name} server)
endforeach()
install(DIRECTORY maps modes DESTINATION ${data} COMPONENT server)
install(DIRECTORY assets/sprites assets/tiles DESTINATION ${data}/assets COMPONENT server)
install(DIRECTORY ${PROJECT_BINARY_DIR}/${data}/web DESTINATION ${data} COMPONENT server OPTIONAL)
install(DIRECTORY docs/ TYPE DOC COMPONENT server PATTERN man EXCLUDE)

if(ORBYARD_GRAPHICS)
  install_program(orbyard game)
  install(DIRECTORY assets/backdrop assets/icons assets/music assets/sounds
          DESTINATION ${data}/assets COMPONENT game)
  install(DIRECTORY assets/icons DESTINATION share COMPONENT game)
  install(FILES client/desktop/orbyard.desktop DESTINATION share/applications COMPONENT game)
endif()

foreach(component IN ITEMS bot env)
  install(FILES include/orbyard/event.h include/orbyard/piece.h include/orbyard/policy.h
          DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/orbyard COMPONENT ${component})
endforeach()

install(FILES include/orbyard/replay.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/orbyard COMPONENT env)

add_custom_command(OUTPUT ${made}/server.ini DEPENDS orbyard-server VERBATIM
                   COMMAND orbyard-server --example-config > ${made}/server.ini)
add_custom_target(example-config ALL DEPENDS ${made}/server.ini)
install(FILES ${made}/server.ini DESTINATION /etc/orbyard COMPONENT service EXCLUDE_FROM_ALL
        PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ)
install(FILES server/deploy/orbyard-server.service DESTINATION lib/systemd/system
        COMPONENT service EXCLUDE_FROM_ALL)
