# The readers alone, built again with libFuzzer's coverage and the sanitizers. Needs clang.
file(GLOB readers CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/core/base/parallel.cpp ${PROJECT_SOURCE_DIR}/core/io/*.cpp ${PROJECT_SOURCE_DIR}/core/text/*.cpp)
add_library(fuzzed_readers STATIC ${readers} ../support/archives.cpp)
set_target_properties(fuzzed_readers PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(fuzzed_readers PUBLIC ${PROJECT_SOURCE_DIR})
find_package(TBB REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(LibArchive REQUIRED)
target_link_libraries(fuzzed_readers PUBLIC
    leaven_resources TBB::tbb ICU::uc ICU::i18n LibArchive::LibArchive ${csv_LIBRARY} ${stemmer_LIBRARY})
target_compile_options(fuzzed_readers PUBLIC
    -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
target_link_options(fuzzed_readers PUBLIC -fsanitize=fuzzer,address,undefined)

foreach(name tables vectors)
    add_executable(fuzz-${name} ${name}.cpp)
    target_link_libraries(fuzz-${name} PRIVATE fuzzed_readers)
endforeach()
