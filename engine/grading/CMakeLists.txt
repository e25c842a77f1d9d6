zstep_library(zstep-grading PUBLIC zstep-lesson)
