"""What the benchmarks of the site share: a scratch site, its processes, and players."""
