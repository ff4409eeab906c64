waterline_library(library MOC LINKS waterline_history_ui)
