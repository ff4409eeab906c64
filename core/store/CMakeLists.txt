waterline_library(store LINKS waterline_history waterline_catalog Qt6::Sql)
