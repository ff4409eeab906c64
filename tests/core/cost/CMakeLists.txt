waterline_tests(cost LINKS waterline_oracle)
