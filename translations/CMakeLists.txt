file(GLOB catalogues CONFIGURE_DEPENDS waterline_*.ts)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue}
        COMMAND Qt6::lrelease -silent -nounfinished ${catalogue} -qm ${compiled} VERBATIM)
    list(APPEND compiled_catalogues ${compiled})
endforeach()

add_library(waterline_translations STATIC ${catalogues})
target_link_libraries(waterline_translations PUBLIC Qt6::Core)
qt_add_resources(waterline_translations translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogues})
set_target_properties(waterline_translations PROPERTIES LINKER_LANGUAGE CXX)
