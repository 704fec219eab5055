# Everything under resources/ but this folder's build files is embedded, at :/leaven/<its path>.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(FILTER files EXCLUDE REGEX "CMakeLists.txt|\\.cmake$")
add_library(leaven_resources STATIC)
target_link_libraries(leaven_resources PUBLIC Qt6::Core)
qt_add_resources(leaven_resources leaven PREFIX /leaven FILES ${files})
file(CONFIGURE OUTPUT anchor.cpp CONTENT "// A static library needs a source of its own.\n")
target_sources(leaven_resources PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/anchor.cpp)
