file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h commands/*.cpp commands/*.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(waterline_app STATIC ${sources})
get_property(libraries GLOBAL PROPERTY WATERLINE_LIBRARIES)
target_link_libraries(waterline_app PUBLIC ${libraries} Qt6::Widgets)

add_executable(waterline main.cpp)
target_link_libraries(waterline PRIVATE waterline_app)
set_target_properties(waterline PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
