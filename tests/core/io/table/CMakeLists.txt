find_package(ZLIB REQUIRED)
pkg_check_modules(TEST_XLSXWRITER REQUIRED IMPORTED_TARGET xlsxwriter)

waterline_tests(table LINKS waterline_table ZLIB::ZLIB PkgConfig::LIBZIP PkgConfig::TEST_XLSXWRITER)
