# Fits the performance model's constants and prints its cross-validated errors.
waterline_sources(sources)
add_executable(waterline_fit ${sources})
target_link_libraries(waterline_fit PRIVATE waterline_measurements)
waterline_release_level(waterline_fit -O1)
set_target_properties(waterline_fit PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
