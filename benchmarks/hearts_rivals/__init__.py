"""Other Hearts programs to measure Challenge against."""
