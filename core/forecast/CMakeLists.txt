waterline_library(forecast HOT LINKS waterline_base)
