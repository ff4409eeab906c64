find_package(ZLIB REQUIRED)
pkg_check_modules(LibArchive REQUIRED IMPORTED_TARGET GLOBAL libarchive)
pkg_check_modules(RapidJSON REQUIRED IMPORTED_TARGET GLOBAL RapidJSON)

waterline_library(table HOT LINKS waterline_base)
target_link_libraries(waterline_table PRIVATE ZLIB::ZLIB PkgConfig::LibArchive PkgConfig::RapidJSON)
