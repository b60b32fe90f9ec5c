kind: vosk
about: A light recogniser
licence: Apache-2.0 (Alpha Cephei)
source: https://alphacephei.com/vosk/models/
# No size or checksum is given, because we have never had this file to measure. The archive's own checks are used.
files:
  - path: vosk-model-small-en-us-0.15.zip
