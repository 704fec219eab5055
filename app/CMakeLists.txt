find_package(CLI11 REQUIRED)

add_executable(leaven)
leaven_add_sources(leaven window)
target_link_libraries(leaven PRIVATE leaven_ui)

add_executable(leaven-cli)
leaven_add_sources(leaven-cli cli)
target_link_libraries(leaven-cli PRIVATE leaven_report CLI11::CLI11)

# A sanitizer brings its own operator new.
if(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize")
    add_library(leaven_allocation OBJECT allocation.cpp)
    set_target_properties(leaven_allocation PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(leaven_allocation PRIVATE leaven_core)
    target_link_libraries(leaven PRIVATE leaven_allocation)
    target_link_libraries(leaven-cli PRIVATE leaven_allocation)
endif()
