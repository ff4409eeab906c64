waterline_tests(base LINKS waterline_base)
