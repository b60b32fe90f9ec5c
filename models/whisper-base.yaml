kind: whisper
about: The multilingual twin of the usual recogniser
licence: Apache-2.0 (OpenAI)
source: https://huggingface.co/openai/whisper-base/resolve/e37978b90ca9030d5170a5c07aadb050351a65bb/
files:
  - path: config.json
    size: 1983
    sha256: a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1
  - path: generation_config.json
    size: 3807
    sha256: 444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4
  - path: tokenizer.json
    size: 2480466
    sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
  - path: model.safetensors
    size: 290403936
    sha256: 07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b
