"""gRPC and REST. Both are derived from the protos, and both hand each call to `dispatch`."""
