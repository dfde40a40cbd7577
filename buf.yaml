version: v2
modules:
  - path: protos
  # `make protos` copies Google's annotations here from their Python package.
  - path: build/googleapis
lint:
  use: [STANDARD, COMMENTS]
  ignore: [build/googleapis]
breaking:
  use: [FILE]
