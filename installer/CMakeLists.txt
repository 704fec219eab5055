# What `cmake --install` copies. The folders are fixed, since the programs find their data at ../share/leaven.
set(id org.example.leaven)
set(doc share/doc/leaven)

set_target_properties(leaven leaven-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS leaven leaven-cli RUNTIME_DEPENDENCY_SET libraries RUNTIME DESTINATION bin)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE copyright DESTINATION ${doc})
install(DIRECTORY ../docs DESTINATION ${doc})
if(NOT UNIX OR APPLE)
    return()
endif()

install(FILES desktop/${id}.desktop DESTINATION share/applications)
install(FILES desktop/${id}.metainfo.xml DESTINATION share/metainfo)
install(FILES desktop/${id}.xml DESTINATION share/mime/packages)
install(FILES ../resources/icons/leaven.svg DESTINATION share/icons/hicolor/scalable/apps RENAME ${id}.svg)

add_custom_command(OUTPUT leaven-cli.1 DEPENDS leaven-cli man/leaven-cli.1.in man/from_help.cmake
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:leaven-cli> -DOUTPUT=leaven-cli.1
        -P ${CMAKE_CURRENT_SOURCE_DIR}/man/from_help.cmake)
add_custom_target(man-pages ALL DEPENDS leaven-cli.1)
install(FILES man/leaven.1 ${CMAKE_CURRENT_BINARY_DIR}/leaven-cli.1 DESTINATION share/man/man1)

# The packages take their libraries' notices from dpkg's records.
find_program(DPKG_QUERY dpkg-query)
if(DPKG_QUERY)
    include(cpack/packages.cmake)
endif()
