waterline_tests(charts LINKS waterline_charts)
