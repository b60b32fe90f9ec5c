"""Speech to text: one short adapter for each engine."""
