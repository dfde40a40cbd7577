/** REST's errors, in the form that gRPC's have. */

import { fromJson, type JsonObject } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";
import { codeName } from "./errors.js";
import { ErrorInfoSchema, RetryInfoSchema } from "./gen/google/rpc/error_details_pb.js";

const CODES = Object.values(Code).filter((code) => typeof code === "number");

const BY_STATUS: Record<number, Code> = {
  401: Code.Unauthenticated,
  403: Code.PermissionDenied,
  408: Code.DeadlineExceeded,
  413: Code.InvalidArgument,
  429: Code.ResourceExhausted,
};

/** The refusal in a body, if it is one of Parlour's. */
export function readRefusal(body: string): ConnectError | undefined {
  try {
    const { status, message, details } = JSON.parse(body).error;
    const known = (details as JsonObject[]).flatMap((detail) =>
      [ErrorInfoSchema, RetryInfoSchema]
        .filter((desc) => detail["@type"] === `type.googleapis.com/${desc.typeName}`)
        .map((desc) => ({ desc, value: fromJson(desc, detail, { ignoreUnknownFields: true }) })),
    );
    const code = CODES.find((each) => codeName(each) === status);
    return new ConnectError(message, code, undefined, known);
  } catch {
    return undefined;
  }
}

/** For a reply from something else, such as a proxy whose server is down. */
export function strangeReply({ status, url }: Response): ConnectError {
  const code = BY_STATUS[status] ?? (status >= 500 ? Code.Unavailable : Code.Unimplemented);
  return new ConnectError(`${new URL(url).origin} answered HTTP ${status}, but not as Parlour does`, code);
}
