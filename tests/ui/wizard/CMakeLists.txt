waterline_tests(wizard LINKS waterline_wizard)
