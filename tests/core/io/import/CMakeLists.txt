waterline_tests(import LINKS waterline_import)
add_dependencies(test_import waterline)
