# Each folder of sources is one target, declared with one of the functions below.

add_library(waterline_options INTERFACE)
target_include_directories(waterline_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(waterline_options INTERFACE QT_NO_CAST_TO_ASCII)
if(MSVC)
    target_compile_options(waterline_options INTERFACE /W4 /utf-8 $<$<BOOL:${WATERLINE_WERROR}>:/WX>)
else()
    # Fused multiply-add would make results depend on the processor.
    target_compile_options(waterline_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wfloat-conversion
        -Wno-missing-field-initializers -ffp-contract=off $<$<BOOL:${WATERLINE_WERROR}>:-Werror>)
    # In a unity build GCC takes every source for a header.
    target_compile_options(waterline_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()

function(waterline_sources variable)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# waterline_library(NAME [MOC] [LINKS targets...]): this folder's sources as waterline_NAME.
function(waterline_library name)
    cmake_parse_arguments(ARG "MOC" "" "LINKS" ${ARGN})
    waterline_sources(sources)
    add_library(waterline_${name} STATIC ${sources})
    target_link_libraries(waterline_${name} PUBLIC waterline_options ${ARG_LINKS})
    set_target_properties(waterline_${name} PROPERTIES AUTOMOC ${ARG_MOC})
    set_property(GLOBAL APPEND PROPERTY WATERLINE_LIBRARIES waterline_${name})
endfunction()

# waterline_tests(NAME LINKS targets...): this folder's sources as one program, with one CTest entry for
# each *_test.cpp.
function(waterline_tests name)
    cmake_parse_arguments(ARG "" "" "LINKS" ${ARGN})
    waterline_sources(sources)
    add_executable(test_${name} ${sources})
    target_link_libraries(test_${name} PRIVATE waterline_test_support ${ARG_LINKS})
    set_target_properties(test_${name} PROPERTIES AUTOMOC ON
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        add_test(NAME ${name}/${stem} COMMAND test_${name} ${stem})
    endforeach()
endfunction()

function(waterline_folders)
    foreach(folder IN LISTS ARGN)
        add_subdirectory(${folder})
    endforeach()
endfunction()
