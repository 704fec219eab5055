find_package(CLI11 REQUIRED)

add_executable(leaven)
leaven_add_sources(leaven window)
target_link_libraries(leaven PRIVATE leaven_ui)

add_executable(leaven-cli)
leaven_add_sources(leaven-cli cli)
target_link_libraries(leaven-cli PRIVATE leaven_report CLI11::CLI11)
