waterline_library(store LINKS waterline_history waterline_scenario_io waterline_table Qt6::Sql)
