waterline_tests(forms LINKS waterline_forms)
