kind: piper
about: The rules voice
licence: MIT (Rhasspy); trained on recordings reported to be in the public domain
default: true
source: https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/
files:
  - path: en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json
    size: 4972
    sha256: 141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860
  - path: en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx
    size: 63531379
    sha256: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22
