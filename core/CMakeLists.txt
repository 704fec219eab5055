find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(hwy 1.0 REQUIRED)
find_package(TBB REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(LibArchive REQUIRED)
find_package(FastFloat REQUIRED)
foreach(library csv deflate stemmer svm xlsxwriter)
    find_library(${library}_LIBRARY ${library} REQUIRED)
endforeach()

add_library(leaven_core STATIC)
leaven_add_sources(leaven_core .)
target_include_directories(leaven_core PUBLIC ${PROJECT_SOURCE_DIR})
set_source_files_properties(base/version.cpp PROPERTIES
    COMPILE_DEFINITIONS LEAVEN_VERSION="${PROJECT_VERSION}" SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize=thread")
    # oneTBB's library is not instrumented, so its templates must not be: this file states their order instead.
    set_source_files_properties(base/parallel.cpp PROPERTIES
        COMPILE_OPTIONS -fno-sanitize=thread COMPILE_DEFINITIONS LEAVEN_THREAD_SANITIZER SKIP_UNITY_BUILD_INCLUSION ON)
endif()
# CPUs with SSSE3 but no SSE4 take the portable kernels, which saves compiling one more copy of each.
target_compile_definitions(leaven_core PUBLIC HWY_DISABLED_TARGETS=HWY_SSSE3)
target_link_libraries(leaven_core PUBLIC
    leaven_resources Qt6::Core Qt6::Sql Eigen3::Eigen hwy::hwy hwy::hwy_contrib TBB::tbb ICU::uc ICU::i18n
    LibArchive::LibArchive FastFloat::fast_float
    ${csv_LIBRARY} ${deflate_LIBRARY} ${stemmer_LIBRARY} ${svm_LIBRARY} ${xlsxwriter_LIBRARY})
if(TARGET bundled-vectors)
    add_dependencies(leaven_core bundled-vectors)
endif()
