"""Reads and checks the YAML that holds every line and sentence."""
