waterline_library(test_support LINKS waterline_base Qt6::Test Qt6::Widgets)
target_compile_definitions(waterline_test_support PRIVATE
    WATERLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" WATERLINE_PROGRAM="$<TARGET_FILE:waterline>")
