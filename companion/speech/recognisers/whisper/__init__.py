"""Whisper on onnxruntime alone, steered by what can be said now."""
