"""Turns the sound of a voice into a voiceprint."""

MODEL = "resemblyzer"
GRAPH = "encoder.onnx"
"""The file in the model's folder that its weights are converted to."""
