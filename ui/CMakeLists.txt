# Reports need Gui but no Widgets, so that the command line can write them too.
add_library(leaven_report STATIC)
leaven_add_sources(leaven_report report drawing)
target_link_libraries(leaven_report PUBLIC leaven_core Qt6::Gui Qt6::Svg)

file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM folders CMakeLists.txt report drawing)
add_library(leaven_ui STATIC)
leaven_add_sources(leaven_ui ${folders})
set_target_properties(leaven_ui PROPERTIES AUTOMOC ON)
target_link_libraries(leaven_ui PUBLIC leaven_report Qt6::Widgets Qt6::Charts Qt6::Concurrent)

# The manual that F1 opens, at :/leaven/docs.
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(leaven_ui manual PREFIX /leaven BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
