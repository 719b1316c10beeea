import { SOCKET_PROTOCOL } from "../../shared/link.ts";
import type { View } from "../../shared/protocol.ts";
import { isRefusal, REFUSALS, type Refusal } from "../../shared/refusal.ts";

function protocolsOf(request: Request): string[] {
  return (request.headers.get("Sec-WebSocket-Protocol") ?? "").split(",").map((one) => one.trim());
}

export function socketSecret(request: Request): string {
  return protocolsOf(request).find((one) => one !== SOCKET_PROTOCOL) ?? "";
}

function upgrade(request: Request, webSocket: WebSocket): Response {
  const offered = protocolsOf(request).includes(SOCKET_PROTOCOL);
  const headers = offered ? { "Sec-WebSocket-Protocol": SOCKET_PROTOCOL } : undefined;
  return new Response(null, { status: 101, webSocket, headers });
}

function closeWith(socket: WebSocket, { error }: Refusal): void {
  socket.close(4000 + REFUSALS[error.code], error.code);
}

/** A browser can't see why a handshake failed, so it succeeds, and the close code tells. */
export function refuseSocket(request: Request, refusal: Refusal): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  server.accept();
  closeWith(server, refusal);
  return upgrade(request, client);
}

export function acceptSocket(state: DurableObjectState, request: Request, view: View): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  state.acceptWebSocket(server);
  server.serializeAttachment(socketSecret(request));
  server.send(messageOf(view));
  return upgrade(request, client);
}

/** Sends each socket its link's view, if it has one to get. A link that has stopped is closed. */
export function pushViews(
  state: DurableObjectState,
  viewFor: (secret: string) => View | Refusal | null,
): void {
  const messages = new Map<string, string | Refusal | null>();
  for (const socket of state.getWebSockets()) {
    const secret: string = socket.deserializeAttachment();
    if (!messages.has(secret)) {
      const view = viewFor(secret);
      messages.set(secret, !view || isRefusal(view) ? view : messageOf(view));
    }
    const message = messages.get(secret);
    try {
      if (isRefusal(message)) closeWith(socket, message);
      else if (message) socket.send(message);
    } catch {
      // It has just closed, and its page will fetch the view when it reconnects.
    }
  }
}

function messageOf(view: View): string {
  return JSON.stringify({ type: "view", view });
}
