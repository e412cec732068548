ledge_test(jobs ledge_jobs)
