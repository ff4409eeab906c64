waterline_library(history LINKS waterline_base)
