kind: whisper
about: A slower recogniser that hears better
licence: Apache-2.0 (OpenAI)
source: https://huggingface.co/openai/whisper-small/resolve/973afd24965f72e36ca33b3055d56a652f456b4d/
files:
  - path: config.json
    size: 1967
    sha256: e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4
  - path: generation_config.json
    size: 3868
    sha256: 71565b8ef50d0bf7a1193ed4bbed195b94e70c18894d81bba2f1233dcec3ab53
  - path: tokenizer.json
    size: 2480466
    sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
  - path: model.safetensors
    size: 966995080
    sha256: 1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b
