file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    catalog/* examples/* icons/*)
add_library(waterline_resources STATIC ${files})
target_link_libraries(waterline_resources PUBLIC Qt6::Core)
qt_add_resources(waterline_resources waterline PREFIX / FILES ${files})
set_target_properties(waterline_resources PROPERTIES LINKER_LANGUAGE CXX)
