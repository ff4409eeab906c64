waterline_library(job_logs HOT LINKS waterline_import)
