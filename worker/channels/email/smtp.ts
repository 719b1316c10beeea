import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { connect as connectWithTls } from "node:tls";
import type { SendMailOptions } from "nodemailer";
import { RECEIVER_TIMEOUT } from "../sending.ts";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/i;

type Dialling = { host?: string; port?: number | string; secure?: boolean };
type Dialled = { connection: Socket; secured: boolean; host: string };

/**
 * Nodemailer would look the name up itself and dial the address, for which no certificate is good.
 * So the socket is opened here by name, and the runtime checks the certificate against that.
 */
export async function sendBySmtp(url: string, message: SendMailOptions): Promise<void> {
  const { createTransport } = await import("nodemailer");
  const { hostname, password } = new URL(url);
  const signal = AbortSignal.timeout(RECEIVER_TIMEOUT);
  let socket: Socket | undefined;

  async function dial({ port, secure }: Dialling): Promise<Dialled> {
    const to = {
      host: hostname.replace(/^\[|\]$/g, ""),
      port: Number(port) || (secure ? 465 : 587),
    };
    socket = secure ? connectWithTls(to) : connect(to);
    await once(socket, secure ? "secureConnect" : "connect", { signal }).catch((error) => {
      // A failed handshake is the one error here that comes without a code.
      if (secure) error.code ??= "ETLS";
      throw error;
    });
    // An address as the host keeps Nodemailer from setting a server name, which Cloudflare refuses.
    return { connection: socket, secured: !!secure, host: "192.0.2.1" };
  }

  const transport = createTransport({
    url,
    // The URL's own requireTLS=false outranks this.
    requireTLS: password !== "" && !LOOPBACK.test(hostname),
    getSocket: (options: Dialling, done: (error: Error | null, dialled?: Dialled) => void) =>
      dial(options).then((dialled) => done(null, dialled), done),
  });
  try {
    await transport.sendMail({ ...message, signal });
  } finally {
    socket?.destroy();
  }
}
