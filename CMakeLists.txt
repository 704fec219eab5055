cmake_minimum_required(VERSION 3.25)
project(Leaven VERSION 1.0.0 DESCRIPTION "Finds topics in short texts" LANGUAGES C CXX)

option(LEAVEN_TESTS "Build the tests and benchmarks" OFF)
option(LEAVEN_FUZZ "Build the libFuzzer targets (with clang)" OFF)
option(LEAVEN_WARNINGS_AS_ERRORS "Stop at a compiler warning" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${LEAVEN_WARNINGS_AS_ERRORS})

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# No -march anywhere: the kernels choose their instruction set at run time.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -fno-math-errno)
endif()
# Qt's `emit` macro collides with a function of oneTBB.
add_compile_definitions(QT_NO_EMIT)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql Gui Widgets Charts Svg Concurrent)

# Gives a target the sources below the named folders. A folder is one unit in a unity build,
# which is how the compiler and clang-tidy get through the code in minutes.
function(leaven_add_sources target)
    foreach(root IN LISTS ARGN)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${root}/*.cpp ${root}/*.h)
        target_sources(${target} PRIVATE ${files})
        foreach(file IN LISTS files)
            cmake_path(NORMAL_PATH file)
            cmake_path(GET file PARENT_PATH folder)
            cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
            # Highway compiles a kernel by including its file once for each instruction set.
            if(NOT folder STREQUAL "core/kernels")
                string(REPLACE "/" "_" group ${folder})
                set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
            endif()
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME leaven)

add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(installer)
if(LEAVEN_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(LEAVEN_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
