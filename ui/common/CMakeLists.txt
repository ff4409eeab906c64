waterline_library(common MOC LINKS waterline_base Qt6::Widgets)
