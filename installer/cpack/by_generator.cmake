# CPack reads this once for each kind of package. Each entry is a build folder, project, component and subfolder.
list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build)
if(CPACK_GENERATOR STREQUAL "DEB")
    set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_policy.cmake)
else()
    list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${build} Leaven bundled /)
endif()
