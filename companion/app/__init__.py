"""The command line and its front ends: the only place that wires things together."""
