kind: whisper
about: The usual recogniser
licence: Apache-2.0 (OpenAI)
default: true
stand_in: whisper-base
source: https://huggingface.co/openai/whisper-base.en/resolve/911407f4214e0e1d82085af863093ec0b66f9cd6/
files:
  - path: config.json
    size: 1937
    sha256: 160c1df40a60d4ef5a6014d536fd845c33aabfd1f318458ac7f87cfe91ebbe76
  - path: generation_config.json
    size: 1531
    sha256: c5750f05d94777579e00ce26ef65e5d87c108439f90e3ac519df2587b9d5d41f
  - path: tokenizer.json
    size: 2405679
    sha256: 5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0
  - path: model.safetensors
    size: 290401888
    sha256: d4dd5542fd6a1d35639e21384238f3bfe6c557c849d392b5905d33ee29e71db5
