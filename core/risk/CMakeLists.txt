waterline_library(risk LINKS waterline_analysis Threads::Threads)
