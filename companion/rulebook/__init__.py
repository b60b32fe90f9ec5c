"""Reading and checking the YAML that holds every line and sentence."""
