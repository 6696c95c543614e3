"""The compiled module. It finds the shipped files from its own place, in ../share."""
