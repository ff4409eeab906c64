find_package(benchmark REQUIRED)

waterline_sources(sources)
add_executable(waterline_benchmarks ${sources} ../support/hourly_oracle.cpp)
target_link_libraries(waterline_benchmarks PRIVATE waterline_app benchmark::benchmark)
target_compile_definitions(waterline_benchmarks PRIVATE
    WATERLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" WATERLINE_PROGRAM="$<TARGET_FILE:waterline>")
target_precompile_headers(waterline_benchmarks REUSE_FROM waterline_ui_headers)
waterline_release_level(waterline_benchmarks -O1)
set_target_properties(waterline_benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_dependencies(waterline_benchmarks waterline)
