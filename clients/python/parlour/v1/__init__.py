"""Generated from protos/parlour/v1 by `make protos`."""
