waterline_library(history LINKS waterline_risk)
