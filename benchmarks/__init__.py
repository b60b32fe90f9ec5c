"""Measurements, each beside its baseline. Run one with `.venv/bin/python -m benchmarks.FOLDER.NAME`."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
