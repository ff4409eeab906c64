waterline_library(feeds LINKS waterline_import)
