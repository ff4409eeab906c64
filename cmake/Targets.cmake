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

# A release is built with -O1, which takes far less time. Only the folders marked HOT gain from more.
function(waterline_release_level target level)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}>)
    endif()
endfunction()

# waterline_precompiled(NAME LEVEL HEADER LINKS...): HEADER, compiled once for the targets that reuse NAME.
function(waterline_precompiled name level header)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE waterline_options ${ARGN})
    target_precompile_headers(${name} PRIVATE ${header})
    waterline_release_level(${name} ${level})
endfunction()

function(waterline_sources variable)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# waterline_library(NAME [MOC] [HOT] [LINKS targets...]): this folder's sources as waterline_NAME.
function(waterline_library name)
    cmake_parse_arguments(ARG "MOC;HOT" "" "LINKS" ${ARGN})
    waterline_sources(sources)
    add_library(waterline_${name} STATIC ${sources})
    target_link_libraries(waterline_${name} PUBLIC waterline_options ${ARG_LINKS})
    set_target_properties(waterline_${name} PROPERTIES AUTOMOC ${ARG_MOC})
    waterline_release_level(waterline_${name} $<IF:$<BOOL:${ARG_HOT}>,-O2,-O1>)
    if(ARG_HOT AND CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
        # Under a sanitizer and with no optimisation, the planner's tests take forty times as long.
        target_compile_options(waterline_${name} PRIVATE -O1)
    endif()
    if(WATERLINE_PRECOMPILED)
        target_precompile_headers(waterline_${name} REUSE_FROM ${WATERLINE_PRECOMPILED})
    endif()
    set_property(GLOBAL APPEND PROPERTY WATERLINE_LIBRARIES waterline_${name})
endfunction()

function(waterline_folders)
    foreach(folder IN LISTS ARGN)
        add_subdirectory(${folder})
    endforeach()
endfunction()
