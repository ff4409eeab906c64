waterline_tests(window LINKS waterline_window)
