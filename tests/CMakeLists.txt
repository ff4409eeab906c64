find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(ZLIB REQUIRED)
pkg_check_modules(FileFormats REQUIRED IMPORTED_TARGET libzip xlsxwriter)

set(test_libraries waterline_app Qt6::Test ZLIB::ZLIB PkgConfig::FileFormats)
waterline_precompiled(waterline_test_headers -O0 support/precompiled.h ${test_libraries})

# One program holds all tests, with a CTest entry for each *_test.cpp. A folder is compiled as one unit.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} support/*.cpp core/*.cpp ui/*.cpp)
add_executable(waterline_tests ${sources})
target_link_libraries(waterline_tests PRIVATE ${test_libraries})
target_precompile_headers(waterline_tests REUSE_FROM waterline_test_headers)
waterline_release_level(waterline_tests -O0)
target_compile_definitions(waterline_tests PRIVATE
    WATERLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" WATERLINE_PROGRAM="$<TARGET_FILE:waterline>")
set_target_properties(waterline_tests PROPERTIES AUTOMOC ON UNITY_BUILD_MODE GROUP
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_dependencies(waterline_tests waterline)

foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET source STEM stem)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    if(stem MATCHES "_test$")
        add_test(NAME ${folder}/${stem} COMMAND waterline_tests ${stem})
    endif()
endforeach()

waterline_folders(benchmarks fit fuzz)
