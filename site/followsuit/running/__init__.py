"""What it takes to run the site as a process: starting, serving, stopping and restoring."""
