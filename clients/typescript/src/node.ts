/** gRPC, which needs Node's HTTP/2. */

import type { SecureClientSessionOptions } from "node:http2";
import type { Transport } from "@connectrpc/connect";
import { createGrpcTransport } from "@connectrpc/connect-node";

/** `address` is the gRPC port's `host:port`. An idle connection does not keep the process alive. */
export function grpcTransport(
  address = "localhost:50051",
  tls: boolean | SecureClientSessionOptions = false,
): Transport {
  if (address.includes("/")) throw new TypeError(`a gRPC address is host:port, not ${address}`);
  return createGrpcTransport({
    baseUrl: `${tls ? "https" : "http"}://${address}`,
    nodeOptions: typeof tls === "object" ? tls : {},
    // Finds a connection that has died without a word.
    pingIntervalMs: 15_000,
    pingTimeoutMs: 10_000,
  });
}
