waterline_library(forms MOC LINKS waterline_base Qt6::Widgets)
