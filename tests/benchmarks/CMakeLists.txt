find_package(benchmark REQUIRED)

waterline_sources(sources)
add_executable(waterline_benchmarks EXCLUDE_FROM_ALL ${sources})
target_link_libraries(waterline_benchmarks PRIVATE waterline_app benchmark::benchmark)
target_compile_definitions(waterline_benchmarks PRIVATE WATERLINE_PROGRAM="$<TARGET_FILE:waterline>")
set_target_properties(waterline_benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_dependencies(waterline_benchmarks waterline)
