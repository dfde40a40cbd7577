"""The stored formats, generated from protos/parlour_server/stored by `make protos`."""
