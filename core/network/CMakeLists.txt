waterline_library(network HOT LINKS waterline_base)
