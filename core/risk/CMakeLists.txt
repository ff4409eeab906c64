waterline_library(risk HOT LINKS waterline_analysis)
