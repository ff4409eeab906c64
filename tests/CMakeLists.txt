find_package(Qt6 REQUIRED COMPONENTS Test)

add_subdirectory(support)
add_subdirectory(oracle)
file(GLOB_RECURSE lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    core/CMakeLists.txt ui/CMakeLists.txt app/CMakeLists.txt benchmarks/CMakeLists.txt fuzz/CMakeLists.txt)
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
