option(WATERLINE_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
if(NOT WATERLINE_FUZZ)
    return()
endif()

# Only the parsers are instrumented, so that coverage guides the fuzzer through them alone.
set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
    -fsanitize-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/ignored.txt)
foreach(library waterline_table waterline_import waterline_feeds waterline_job_logs waterline_measurements)
    target_compile_options(${library} PRIVATE -fsanitize=fuzzer-no-link ${sanitizers})
    target_compile_definitions(${library} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${library} INTERFACE -fsanitize=fuzzer-no-link ${sanitizers})
endforeach()

add_custom_target(fuzzers)
foreach(name cell table import feeds jobs measurements)
    add_executable(fuzz_${name} ${name}_fuzzer.cpp)
    target_link_libraries(fuzz_${name} PRIVATE waterline_feeds waterline_job_logs waterline_measurements)
    target_compile_options(fuzz_${name} PRIVATE -fsanitize=fuzzer ${sanitizers})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    add_dependencies(fuzzers fuzz_${name})
endforeach()
