# The .deb holds the component "leaven". The archive adds "bundled", which a plain install leaves out.
set(bundled COMPONENT bundled EXCLUDE_FROM_ALL)
set(private lib/leaven)

# These libraries are compiled into the programs.
foreach(package libeigen3-dev liblbfgspp-dev libcli11-dev libfast-float-dev libhwy-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${doc}/licences RENAME ${package}.txt OPTIONAL)
endforeach()

# Unlike a RUNPATH, the older RPATH also serves the libraries of libraries and of plugins.
foreach(program leaven leaven-cli)
    set_target_properties(${program} PROPERTIES INSTALL_RPATH $ORIGIN/../${private})
    target_link_options(${program} PRIVATE LINKER:--disable-new-dtags)
endforeach()

foreach(plugin QXcbIntegration QOffscreenIntegration QComposePlatformInputContext QIbusPlatformInputContext
        QSvg QSvgIcon QSQLiteDriver)
    find_package(Qt6${plugin}Plugin QUIET PATHS ${Qt6Gui_DIR} ${Qt6Sql_DIR})
    if(TARGET Qt6::${plugin}Plugin)
        get_target_property(kind Qt6::${plugin}Plugin QT_PLUGIN_TYPE)
        install(IMPORTED_RUNTIME_ARTIFACTS Qt6::${plugin}Plugin RUNTIME_DEPENDENCY_SET libraries
            LIBRARY DESTINATION ${private}/plugins/${kind} ${bundled})
    endif()
endforeach()
# The C and C++ run-time libraries must be the system's own.
install(RUNTIME_DEPENDENCY_SET libraries
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+)\\.so"
    LIBRARY DESTINATION ${private} ${bundled})
install(FILES cpack/qt.conf DESTINATION bin ${bundled})
install(FILES /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf /usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf
    DESTINATION share/leaven/fonts ${bundled})
install(SCRIPT cpack/bundled_licences.cmake ${bundled})

set(CPACK_PACKAGE_NAME leaven)
set(CPACK_PACKAGE_CONTACT "Leaven <leaven@example.org>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "finds topics in short texts")
set(CPACK_PACKAGE_DESCRIPTION "\
Tweets, tickets, survey answers and headlines are too sparse for an ordinary
topic model, so Leaven first expands each with related words. It reads
spreadsheets, shows the texts beside their topics, and writes reports.

This package has the window, the command line and English word vectors.")
set(CPACK_PACKAGE_FILE_NAME leaven-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} Leaven leaven /)
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/by_generator.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time. The SVG plugins come with libqt6svg6, which the programs link.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, fonts-liberation")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, fonts-dejavu-core, fonts-noto-cjk, fonts-noto-color-emoji")
include(CPack)
