waterline_tests(store LINKS waterline_store)
