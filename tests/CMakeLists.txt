find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

add_library(leaven_test_support STATIC)
leaven_add_sources(leaven_test_support support)
target_link_libraries(leaven_test_support PUBLIC leaven_core Qt6::Test rapidcheck)

set(race_options "TSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/sanitizer/suppressions.txt'")
# GCC 12's LeakSanitizer misreads some of glibc's thread-local blocks, and crashes at exit:
# https://github.com/google/sanitizers/issues/1322
set(leak_options ASAN_OPTIONS=intercept_tls_get_addr=0)

# One program for a folder of test classes, and one CTest test for each class, found by its LEAVEN_TEST line.
function(leaven_add_tests target folder)
    add_executable(${target} ${folder}/main.cpp)
    leaven_add_sources(${target} ${folder})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    # In a unity build GCC takes each source for a header, and objects to lambdas that capture its local types.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    target_link_libraries(${target} PRIVATE leaven_test_support ${ARGN})
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(file IN LISTS files)
        file(STRINGS ${file} line REGEX "^LEAVEN_TEST\\(")
        string(REGEX MATCH "\\(([A-Za-z0-9]+)\\)" _ "${line}")
        add_test(NAME ${CMAKE_MATCH_1} COMMAND ${target} ${CMAKE_MATCH_1})
        set_tests_properties(${CMAKE_MATCH_1} PROPERTIES LABELS ${folder} TIMEOUT 600 ENVIRONMENT
            "${race_options};${leak_options};QT_QPA_PLATFORM=offscreen;RC_PARAMS=seed=1")
    endforeach()
endfunction()

configure_file(fixtures/format-1.leaven fixtures/format-1.leaven COPYONLY)
leaven_add_tests(core-tests core)
leaven_add_tests(ui-tests ui leaven_ui)
# The command line's tests run the real program.
add_dependencies(ui-tests leaven-cli)

add_executable(planted-race sanitizer/planted_race.cpp)
target_link_libraries(planted-race PRIVATE leaven_core Qt6::Test)
set_target_properties(planted-race PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize=thread")
    add_dependencies(core-tests planted-race)
    add_test(NAME PlantedRaceIsCaught COMMAND planted-race)
    set_tests_properties(PlantedRaceIsCaught PROPERTIES
        LABELS core TIMEOUT 60 ENVIRONMENT "${race_options}"
        PASS_REGULAR_EXPRESSION "data race [^\n]*planted_race.cpp")
endif()

# The program must choose its kernels at run time, down to a CPU without AVX. Sanitizers cannot be emulated.
find_program(QEMU qemu-x86_64)
if(QEMU AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" AND NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize")
    foreach(cpu Nehalem Haswell)
        foreach(model auto lda)
            add_test(NAME RunsOn${cpu}-${model} COMMAND ${QEMU} -cpu ${cpu} $<TARGET_FILE:leaven-cli> fit --sample
                --model ${model} --expand auto --topics 8 --iterations 30 --out ${CMAKE_CURRENT_BINARY_DIR}/${cpu}-${model})
            set_tests_properties(RunsOn${cpu}-${model} PROPERTIES PASS_REGULAR_EXPRESSION "\n +8 +[0-9.]+%")
        endforeach()
    endforeach()
endif()

if(UNIX)
    add_test(NAME ManualCommands COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual_commands.sh ${PROJECT_BINARY_DIR})
endif()
if(DPKG_QUERY AND NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize")
    add_test(NAME Installs COMMAND ${PROJECT_SOURCE_DIR}/installer/check_install.sh ${PROJECT_BINARY_DIR})
    set_tests_properties(Installs PROPERTIES COST 60)
endif()

# Each source in bench/ is a program: bench/lda.cpp becomes bench-lda.
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
foreach(file IN LISTS benchmarks)
    cmake_path(GET file STEM name)
    add_executable(bench-${name} ${file})
    if(name MATCHES "^(window|outputs)")
        target_link_libraries(bench-${name} PRIVATE leaven_ui Qt6::Test)
    else()
        target_link_libraries(bench-${name} PRIVATE leaven_core)
    endif()
endforeach()

# Only clang can link the fuzz targets, but they are compiled and linted with the rest.
add_library(fuzz_sources OBJECT fuzz/tables.cpp fuzz/vectors.cpp)
set_target_properties(fuzz_sources PROPERTIES UNITY_BUILD OFF)
target_link_libraries(fuzz_sources PRIVATE leaven_core)
