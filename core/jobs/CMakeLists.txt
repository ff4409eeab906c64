waterline_library(jobs HOT LINKS waterline_scenario)
