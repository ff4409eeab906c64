waterline_library(wizard MOC LINKS waterline_forms waterline_charts waterline_document waterline_scenario_io
    waterline_measurements)
