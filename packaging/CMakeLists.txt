include(GNUInstallDirs)
find_program(HELP2MAN help2man)

function(crowdsnake_install program component summary)
  install(TARGETS ${program} COMPONENT ${component})
  if(NOT HELP2MAN)
    return()
  endif()
  set(page "${CMAKE_CURRENT_BINARY_DIR}/${program}.1")
  add_custom_command(
    OUTPUT "${page}.gz"
    COMMAND "${HELP2MAN}" --no-info --help-option=--help-all "--name=${summary}" "--output=${page}" ./${program}
    COMMAND gzip -9nf "${page}"
    DEPENDS ${program}
    # help2man hands the path to a shell unquoted, so it must have no space in it.
    WORKING_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
    VERBATIM)
  add_custom_target(${program}-man ALL DEPENDS "${page}.gz")
  install(FILES "${page}.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT ${component})
endfunction()

function(crowdsnake_install_licence package component name debian_package)
  install(FILES /usr/share/doc/${debian_package}/copyright RENAME ${name}.txt
          DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/${package}/licences" COMPONENT ${component} OPTIONAL)
endfunction()

function(crowdsnake_install_docs package component)
  set(folder "${CMAKE_INSTALL_DATADIR}/doc/${package}")
  install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" RENAME copyright DESTINATION "${folder}" COMPONENT ${component})
  install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION "${folder}" COMPONENT ${component})
  install(DIRECTORY "${PROJECT_SOURCE_DIR}/shared/match/built_in/" DESTINATION "${folder}/matches"
          COMPONENT ${component})
  crowdsnake_install_licence(${package} ${component} gcc-runtime libstdc++6)
  # Their headers are compiled in.
  crowdsnake_install_licence(${package} ${component} boost libboost${Boost_VERSION_MAJOR}.${Boost_VERSION_MINOR}-dev)
  crowdsnake_install_licence(${package} ${component} cli11 libcli11-dev)
  crowdsnake_install_licence(${package} ${component} fmt libfmt-dev)
  crowdsnake_install_licence(${package} ${component} nlohmann-json nlohmann-json3-dev)
  crowdsnake_install_licence(${package} ${component} simdjson libsimdjson-dev)
  crowdsnake_install_licence(${package} ${component} tomlplusplus libtomlplusplus-dev)
endfunction()

crowdsnake_install(crowdsnake-server server "take the votes of Crowdsnake rooms")
crowdsnake_install_docs(crowdsnake-server server)
install(FILES crowdsnake-server.service DESTINATION lib/systemd/system COMPONENT server)

if(CROWDSNAKE_DISPLAY)
  crowdsnake_install(crowdsnake game "a room steers a snake together")
  crowdsnake_install(crowdsnake-bots game "scripted players for Crowdsnake")
  crowdsnake_install_docs(crowdsnake game)
  install(DIRECTORY "${PROJECT_SOURCE_DIR}/examples" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/crowdsnake"
          COMPONENT game PATTERN __pycache__ EXCLUDE)
  install(FILES crowdsnake.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT game)
  install(FILES crowdsnake.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" COMPONENT game)
  # The font is compiled in, so its licence goes along.
  crowdsnake_install_licence(crowdsnake game inter fonts-inter)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Crowdsnake authors")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
# Left to itself, CPack takes a lone component for the whole project, and drops its name and scripts.
get_cmake_property(CPACK_COMPONENTS_ALL COMPONENTS)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Debian's own libraries go before any that came with the compiler.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE})
set(CPACK_DEBIAN_GAME_PACKAGE_NAME crowdsnake)
set(CPACK_DEBIAN_GAME_PACKAGE_SECTION games)
set(CPACK_DEBIAN_GAME_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_GAME_DESCRIPTION "The game, with its own server and its bots. Every phone is one vote.")
set(CPACK_DEBIAN_SERVER_PACKAGE_NAME crowdsnake-server)
set(CPACK_DEBIAN_SERVER_PACKAGE_SECTION net)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "The server alone, for a school or a public machine. It needs no screen.")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/server-scripts/")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
