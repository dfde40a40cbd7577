version: v2
clean: true
managed:
  enabled: true
  disable:
    - path: google
  override:
    - file_option: go_package
      value: parlour/gen/parlourv1
plugins:
  - local: protoc-gen-go
    out: clients/go/gen
    opt: module=parlour/gen
  - local: protoc-gen-go-grpc
    out: clients/go/gen
    opt: module=parlour/gen
