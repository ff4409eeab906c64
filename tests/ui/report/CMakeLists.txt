waterline_tests(report LINKS waterline_report)
add_dependencies(test_report waterline)
