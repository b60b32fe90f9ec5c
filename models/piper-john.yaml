kind: piper
about: The MC's quick voice
licence: MIT (Rhasspy); trained on recordings reported to be in the public domain
default: true
source: https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/
files:
  - path: en/en_US/john/medium/en_US-john-medium.onnx.json
    size: 4965
    sha256: af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a
  - path: en/en_US/john/medium/en_US-john-medium.onnx
    size: 63531379
    sha256: 789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988
