kind: whisper
about: The recogniser for slow machines
licence: Apache-2.0 (OpenAI)
source: https://huggingface.co/openai/whisper-tiny/resolve/169d4a4341b33bc18d8881c4b69c2e104e1cc0af/
files:
  - path: config.json
    size: 1983
    sha256: ffdccec4f3211f4c63310f2b7098f309fe70f3952cedc5e4d11e43f5b2379b98
  - path: generation_config.json
    size: 3747
    sha256: a5d5325911f16e74001a72fa13d6e208eee51548f994646de1f4b4cc8b35b512
  - path: tokenizer.json
    size: 2480466
    sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
  - path: model.safetensors
    size: 151061672
    sha256: 7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395
