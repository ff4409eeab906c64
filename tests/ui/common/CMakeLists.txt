waterline_tests(common LINKS waterline_common)
