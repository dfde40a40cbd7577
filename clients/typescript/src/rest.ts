/** A transport over the protos' REST annotations. It needs only `fetch`, so it runs in a browser. */

import {
  create,
  type DescMessage,
  type DescMethod,
  fromJsonString,
  getOption,
  type JsonObject,
  type JsonValue,
  type MessageInitShape,
  type MessageShape,
  toJson,
} from "@bufbuild/protobuf";
import { Code, ConnectError, type Transport } from "@connectrpc/connect";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { Alarm } from "./alarm.js";
import { http } from "./gen/google/api/annotations_pb.js";
import { baseOf } from "./requests.js";
import { readRefusal, strangeReply } from "./rest-errors.js";

type Fields = MessageInitShape<DescMessage>;

/** `url` is the server's HTTP port, with any prefix that a proxy adds. */
export function restTransport(url: string | URL): Transport {
  const base = baseOf(url);

  async function send(method: DescMethod, input: Fields, signal: AbortSignal, header?: HeadersInit) {
    const { verb, path, body } = route(method, input);
    const headers = new Headers(header);
    if (body) headers.set("content-type", "application/json");
    // Without `no-store`, a browser makes a GET wait for an earlier one to the same URL. With it, each
    // request to another origin costs a preflight.
    const request = { method: verb, headers, body, signal, cache: body ? "default" : "no-store" } as const;
    const response = await fetch(base + path, request).catch((error) => {
      if (signal.aborted) throw error;
      const why = error.cause?.message || error.cause?.code || error.message;
      throw new ConnectError(`cannot reach ${base} by HTTP: ${why}`, Code.Unavailable, {}, [], error);
    });
    if (!response.ok) throw readRefusal(await response.text()) ?? strangeReply(response);
    return response;
  }

  return {
    async unary(method, signal, timeoutMs, header, input) {
      const alarm = new Alarm(signal).set(timeoutMs);
      try {
        const response = await send(method, input, alarm.signal, header);
        const message = parse(method.output, await response.text(), response);
        return { stream: false, service: method.parent, method, message, ...metadata(response) };
      } catch (error) {
        throw ConnectError.from(error, Code.Unavailable);
      } finally {
        alarm.close();
      }
    },

    async stream(method, signal, timeoutMs, header, input) {
      const alarm = new Alarm(signal).set(timeoutMs);
      try {
        if (method.methodKind !== "server_streaming") {
          throw new ConnectError(`${method.name} needs gRPC`, Code.Unimplemented);
        }
        const { value } = await input[Symbol.asyncIterator]().next();
        const response = await send(method, value, alarm.signal, header);
        const message = readEvents(method.output, response, alarm);
        return { stream: true, service: method.parent, method, message, ...metadata(response) };
      } catch (error) {
        alarm.close();
        throw ConnectError.from(error, Code.Unavailable);
      }
    },
  };
}

function route(method: DescMethod, input: Fields) {
  const rule = getOption(method, http);
  const fields = jsonOf(method.input, input);
  const path = String(rule.pattern.value).replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = String(fields[name] ?? "");
    delete fields[name];
    // Even escaped, these would lead to another route, and half a character cannot be escaped.
    if (/^\.*$|[/:\p{Surrogate}]/u.test(value)) {
      throw new ConnectError(`${name} cannot be ${JSON.stringify(value)}`, Code.InvalidArgument);
    }
    return encodeURIComponent(value);
  });
  const verb = rule.pattern.case?.toUpperCase();
  if (rule.body) return { verb, path, body: JSON.stringify(fields) };
  const query = new URLSearchParams(Object.entries(fields).flatMap(parameters)).toString();
  return { verb, path: query ? `${path}?${query}` : path };
}

/** A list repeats its name, and a message gives its fields as `sight.seat`, or is just named if it has none. */
function parameters([name, value]: [string, JsonValue]): string[][] {
  if (value?.constructor !== Object) return [value].flat().map((each) => [name, String(each)]);
  const inner = Object.entries(value).flatMap(([field, each]) => parameters([`${name}.${field}`, each]));
  return inner.length > 0 ? inner : [[name, ""]];
}

/** As on gRPC, 3 may stand for "3" in `options` and a request's other maps, which all hold strings. */
function jsonOf(schema: DescMessage, input: Fields): JsonObject {
  const request: Record<string, unknown> = { ...create(schema, input) };
  for (const { localName } of schema.fields.filter((field) => field.fieldKind === "map")) {
    const entries = Object.entries(request[localName] as object);
    request[localName] = Object.fromEntries(entries.map(([key, value]) => [key, `${value}`]));
  }
  try {
    return toJson(schema, request as MessageShape<DescMessage>, { useProtoFieldName: true }) as JsonObject;
  } catch (error) {
    throw ConnectError.from(error, Code.InvalidArgument);
  }
}

function parse<O extends DescMessage>(schema: O, json: string, response: Response): MessageShape<O> {
  try {
    return fromJsonString(schema, json, { ignoreUnknownFields: true });
  } catch {
    throw strangeReply(response);
  }
}

async function* readEvents<O extends DescMessage>(schema: O, response: Response, alarm: Alarm) {
  try {
    if (!response.body || !response.headers.get("content-type")?.startsWith("text/event-stream")) {
      throw strangeReply(response);
    }
    const arrived: EventSourceMessage[] = [];
    const parser = createParser({ onEvent: (event) => arrived.push(event) });
    const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parser.feed(decoder.decode(part.value, { stream: true }));
      for (const { event, data } of arrived.splice(0)) {
        if (event === "error") throw readRefusal(data) ?? strangeReply(response);
        if (!event) yield parse(schema, data, response);
      }
    }
  } catch (error) {
    throw ConnectError.from(error, Code.Unavailable);
  } finally {
    alarm.close();
  }
}

function metadata(response: Response) {
  return { header: response.headers, trailer: new Headers() };
}
