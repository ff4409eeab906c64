waterline_library(network LINKS waterline_base)
