"""Tabletop Companion: an offline voice that runs horror games at a real table."""
